import { X } from "lucide-react";
import type { ReactNode } from "react";
import {
  Text,
  UNSTABLE_Toast as Toast,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastQueue as ToastQueue,
  UNSTABLE_ToastRegion as ToastRegion,
} from "react-aria-components";
import { errorMessage } from "../api/errors.ts";
import { Button } from "./button.tsx";
import { type Tone, ToneIcon } from "./feedback.tsx";
import { t } from "./strings.ts";

interface ToastOptions {
  tone?: Tone;
  action?: { label: string; run(): unknown };
}

const queue = new ToastQueue<ToastOptions & { message: string }>({ maxVisibleToasts: 3 });

export function toast(message: string, options: ToastOptions = {}): void {
  const needsTime = options.action || options.tone === "danger";
  queue.add({ message, ...options }, { timeout: needsTime ? 12_000 : 5000 });
}

/** Shows the message for as long as the work takes. */
export function toastDuring<Result>(message: string, work: Promise<Result>): Promise<Result> {
  const key = queue.add({ message });
  return work.finally(() => queue.close(key));
}

export function toastError(error: unknown): void {
  toast(errorMessage(error), { tone: "danger" });
}

/** Runs something that the user asked for, and tells them if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    toastError(error);
  }
}

export function Toasts(): ReactNode {
  return (
    <ToastRegion queue={queue} className="toasts">
      {({ toast }) => {
        const { message, tone = "info", action } = toast.content;
        return (
          <Toast toast={toast} className="toast">
            <ToneIcon tone={tone} />
            <ToastContent className="grow">
              <Text slot="title">{message}</Text>
            </ToastContent>
            {action && (
              <Button slot="close" aria-label={action.label} onPress={() => attempt(action.run)}>
                {action.label}
              </Button>
            )}
            <Button slot="close" variant="quiet" className="button-icon" icon={X} aria-label={t("close")} />
          </Toast>
        );
      }}
    </ToastRegion>
  );
}
