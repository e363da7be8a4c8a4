import type { ReactNode } from "react";
import { IconButton } from "../ui/button.tsx";
import { findCommand, runCommand } from "./commands.ts";
import { shortcutLabel } from "./shortcuts.ts";

/** The command's title, with its shortcut. */
export function commandTooltip(id: string): string {
  const { title, shortcut } = findCommand(id);
  return shortcut ? `${title} (${shortcutLabel(shortcut)})` : title;
}

export function CommandButton({ id }: { id: string }): ReactNode {
  const { icon, title, isHidden } = findCommand(id);
  if (isHidden?.()) return null;
  return (
    <IconButton icon={icon!} label={title} tooltip={commandTooltip(id)} onPress={() => runCommand(id)} />
  );
}
