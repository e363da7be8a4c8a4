import type { LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, type ButtonVariant } from "./button.tsx";
import { attempt } from "./toast.tsx";

interface ActionButtonProps {
  label: string;
  variant?: ButtonVariant;
  icon?: LucideIcon;
  tooltip?: string;
  act(): unknown;
}

/** It cannot be pressed again until `act` has ended, so a double click submits once. */
export function ActionButton({ label, act, ...props }: ActionButtonProps): ReactNode {
  const [isPending, setPending] = useState(false);
  async function press(): Promise<void> {
    setPending(true);
    await attempt(act);
    setPending(false);
  }
  return (
    <Button {...props} isPending={isPending} onPress={press}>
      {label}
    </Button>
  );
}
