import { Check, type LucideIcon } from "lucide-react";
import { Fragment, type ReactNode, useRef } from "react";
import { Menu, MenuItem, MenuSection, MenuTrigger, Popover, Separator } from "react-aria-components";
import { showOverlay } from "./overlays.tsx";

export interface MenuEntry {
  id: string;
  title: string;
  icon?: LucideIcon;
  /** Shown at the end of the row: a shortcut, for instance. */
  hint?: string;
  isDisabled?: boolean;
  isChecked?: boolean;
  /** A line is drawn between neighbours of different groups. */
  group?: string;
  run(): void;
}

function Entry({ entry }: { entry: MenuEntry }): ReactNode {
  const Icon = entry.isChecked ? Check : entry.icon;
  const item = (
    <MenuItem
      id={entry.id}
      className="option"
      textValue={entry.title}
      isDisabled={entry.isDisabled}
      onAction={entry.run}
    >
      <span className="option-icon">{Icon && <Icon />}</span>
      <span className="grow truncate">{entry.title}</span>
      {entry.hint && <kbd aria-hidden>{entry.hint}</kbd>}
    </MenuItem>
  );
  if (entry.isChecked === undefined) return item;
  return (
    <MenuSection
      aria-label={entry.title}
      selectionMode="single"
      selectedKeys={entry.isChecked ? [entry.id] : []}
    >
      {item}
    </MenuSection>
  );
}

function Entries({ entries }: { entries: () => MenuEntry[] }): ReactNode {
  return entries().map((entry, index, all) => (
    <Fragment key={entry.id}>
      {index > 0 && all[index - 1]!.group !== entry.group && <Separator className="menu-separator" />}
      <Entry entry={entry} />
    </Fragment>
  ));
}

/** `children` is the button that opens the menu; `entries` is asked each time that it does. */
export function DropdownMenu({
  entries,
  children,
}: {
  entries: () => MenuEntry[];
  children: ReactNode;
}): ReactNode {
  return (
    <MenuTrigger>
      {children}
      <Popover className="popover" offset={4}>
        <Menu className="menu">
          <Entries entries={entries} />
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}

interface ContextMenuProps {
  label: string;
  x: number;
  y: number;
  entries: MenuEntry[];
}

function ContextMenu({ label, x, y, entries, close }: ContextMenuProps & { close(): void }): ReactNode {
  const anchor = useRef<HTMLDivElement>(null);
  return (
    <>
      <div ref={anchor} style={{ position: "fixed", left: x, top: y }} />
      <Popover
        className="popover"
        aria-label={label}
        triggerRef={anchor}
        placement="bottom start"
        offset={2}
        isOpen
        onOpenChange={close}
      >
        <Menu className="menu" aria-label={label} autoFocus="first" onClose={close}>
          <Entries entries={() => entries} />
        </Menu>
      </Popover>
    </>
  );
}

export function showContextMenu(props: ContextMenuProps): void {
  void showOverlay((close) => <ContextMenu {...props} close={() => close()} />);
}
