import { type MouseEvent, type ReactNode, useLayoutEffect } from "react";
import { showContextMenu } from "../ui/menu.tsx";
import { menuEntries, selections } from "./commands.ts";
import type { Item, Scope } from "./feature.ts";
import { t } from "./strings.ts";

export function showScopeMenu(event: MouseEvent, scope: Scope, items: Item[]): void {
  event.preventDefault();
  // A menu opened from the keyboard belongs at the cursor's row, not wherever the browser puts it.
  const row =
    event.button === 2
      ? undefined
      : event.currentTarget.querySelector("[data-cursor]")?.getBoundingClientRect();
  showContextMenu({
    label: t("actions"),
    x: row ? row.left + row.height : event.clientX,
    y: row ? row.bottom : event.clientY,
    entries: menuEntries(scope, items).filter(({ isDisabled }) => !isDisabled),
  });
}

/** Gives what it wraps the scope's context menu and shortcuts, which act on `items`. */
export function CommandScope({
  scope,
  items,
  children,
}: {
  scope: Scope;
  items: Item[];
  children: ReactNode;
}): ReactNode {
  useLayoutEffect(() => {
    selections.set(scope, items);
    return () => void selections.delete(scope);
  }, [scope, items]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the event comes from the focusable content
    <div className="fill" data-scope={scope} onContextMenu={(event) => showScopeMenu(event, scope, items)}>
      {children}
    </div>
  );
}
