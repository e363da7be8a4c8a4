import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from "react";

interface TabStripProps {
  label: string;
  tabs: (ComponentProps<"div"> & { key: string })[];
  selected: string;
  onSelect(key: string): void;
  /** At the end of the bar. */
  actions?: ReactNode;
  /** The content of every tab. Unlike react-aria's tabs, these share one panel, where hidden content lives on. */
  children: ReactNode;
}

export function TabStrip({ label, tabs, selected, onSelect, actions, children }: TabStripProps): ReactNode {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const index = tabs.findIndex(({ key }) => key === selected);

  useEffect(() => {
    const tab = list.current?.children[index] as HTMLElement | undefined;
    tab?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (list.current?.contains(document.activeElement)) tab?.focus();
  }, [index]);

  function onKeyDown(event: KeyboardEvent): void {
    const next = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) onSelect(tabs.at(next % tabs.length)!.key);
  }

  return (
    <>
      <div className="tab-bar">
        <div
          ref={list}
          className="tab-list"
          role="tablist"
          aria-label={label}
          onKeyDown={onKeyDown}
          onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy(deltaY, 0)}
        >
          {tabs.map(({ key, ...props }, position) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the list handles the arrow keys
            <div
              key={key}
              id={`${id}-${position}`}
              className="tab"
              role="tab"
              tabIndex={key === selected ? 0 : -1}
              aria-selected={key === selected}
              aria-controls={id}
              data-selected={key === selected || undefined}
              onClick={() => onSelect(key)}
              {...props}
            />
          ))}
        </div>
        {actions}
      </div>
      <div id={id} className="fill" role="tabpanel" aria-labelledby={`${id}-${index}`}>
        {children}
      </div>
    </>
  );
}
