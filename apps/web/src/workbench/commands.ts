import type { MenuEntry } from "../ui/menu.tsx";
import { hasOverlay } from "../ui/overlays.tsx";
import { attempt } from "../ui/toast.tsx";
import type { Command, Item, MenuId, Scope } from "./feature.ts";
import { matchesShortcut, shortcutLabel } from "./shortcuts.ts";

let commands: Command[] = [];

/** What is selected in each mounted `CommandScope`. */
export const selections = new Map<Scope, Item[]>();

function selectionFor({ scope }: Command): Item[] {
  return (scope && selections.get(scope)) ?? [];
}

export function toEntry(command: Command, items = selectionFor(command)): MenuEntry {
  const { id, title, icon, group, shortcut } = command;
  const isDisabled = !isOffered(command) || command.when?.(items) === false;
  return {
    ...{ id, title, icon, group, isDisabled },
    hint: shortcut && shortcutLabel(shortcut),
    isChecked: command.isChecked?.(),
    run: () => isDisabled || attempt(() => command.run(items)),
  };
}

export function isOffered(command: Command): boolean {
  return !command.isHidden?.();
}

export function allCommands(): Command[] {
  return commands.filter(isOffered);
}

export function findCommand(id: string): Command {
  const command = commands.find((candidate) => candidate.id === id);
  if (!command) throw new Error(`No command has the id "${id}".`);
  return command;
}

/** Also how one feature asks another to act, without importing it. */
export function runCommand(id: string, items?: Item[]): void {
  toEntry(findCommand(id), items).run();
}

export function menuEntries(menu: MenuId, items?: Item[]): MenuEntry[] {
  const listed = allCommands().filter(({ scope, menus }) => scope === menu || menus?.includes(menu));
  const groups = [...new Set(listed.map(({ group }) => group))];
  return groups.flatMap((group) =>
    listed.filter((command) => command.group === group).map((command) => toEntry(command, items)),
  );
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.isComposing || hasOverlay()) return;
  const target = event.target as HTMLElement;
  const focusedScope = target.matches("input, textarea")
    ? undefined
    : target.closest<HTMLElement>("[data-scope]")?.dataset.scope;
  const command = commands.find(
    ({ shortcut, scope, hasOwnKeyHandler }) =>
      shortcut && !hasOwnKeyHandler && (!scope || scope === focusedScope) && matchesShortcut(event, shortcut),
  );
  if (!command) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat) toEntry(command).run();
}

export function installCommands(all: Command[]): void {
  commands = all;
  // In the capture phase, to come before the editor and the terminal, which keep the keys that they get.
  addEventListener("keydown", onKeyDown, { capture: true });
}
