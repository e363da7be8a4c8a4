import { X } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { Dialog as AriaDialog, Form, Heading, Modal, ModalOverlay } from "react-aria-components";
import { errorMessage } from "../api/errors.ts";
import { Button } from "./button.tsx";
import { Notice } from "./feedback.tsx";
import { t } from "./strings.ts";

interface DialogProps {
  title: string;
  size?: "small" | "medium" | "large";
  onClose(): void;
  /** With it, the dialog is a form with Cancel and a submit button. What it throws is shown in the dialog. */
  onSubmit?(): unknown;
  submitLabel?: string;
  /** In place of Cancel, where closing undoes nothing. */
  closeLabel?: string;
  /** Further buttons for the footer. */
  actions?: ReactNode;
  children: ReactNode;
}

/** Show one with `showOverlay((close) => <Dialog onClose={close} …>)`. */
export function Dialog({
  title,
  size = "small",
  onClose,
  onSubmit,
  submitLabel,
  closeLabel,
  actions,
  children,
}: DialogProps): ReactNode {
  const [error, setError] = useState<string>();
  const [isPending, setPending] = useState(false);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isPending) return;
    setPending(true);
    try {
      await onSubmit?.();
    } catch (thrown) {
      setError(errorMessage(thrown));
    } finally {
      setPending(false);
    }
  }

  return (
    <ModalOverlay className="backdrop" isOpen isDismissable={!onSubmit} onOpenChange={() => onClose()}>
      <Modal className={`modal modal-${size}`}>
        <AriaDialog className="dialog">
          <Form onSubmit={submit}>
            <div className="dialog-header">
              <Heading slot="title">{title}</Heading>
              <Button
                variant="quiet"
                className="button-icon"
                icon={X}
                aria-label={t("close")}
                onPress={() => onClose()}
              />
            </div>
            <div className="dialog-body" onInput={() => setError(undefined)}>
              {children}
              {error && <Notice tone="danger">{error}</Notice>}
            </div>
            {(onSubmit || actions) && (
              <div className="dialog-footer">
                <Button onPress={() => onClose()}>{closeLabel ?? t("cancel")}</Button>
                {actions}
                {onSubmit && (
                  <Button variant="primary" type="submit" isPending={isPending}>
                    {submitLabel ?? t("ok")}
                  </Button>
                )}
              </div>
            )}
          </Form>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
