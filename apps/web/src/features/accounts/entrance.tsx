import { useMutation } from "@tanstack/react-query";
import { Languages } from "lucide-react";
import type { FormEvent, ReactNode } from "react";
import { Form } from "react-aria-components";
import { language, switchLanguage } from "../../i18n/language.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/feedback.tsx";
import "./entrance.css";

/** The frame of the pages that come before the workbench. */
export function Entrance({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const other = language === "en" ? "zh-TW" : "en";
  return (
    <main className="entrance">
      <div className="stack">
        <div className="row">
          <img src="/howdah.svg" alt="Howdah" />
          <Button variant="quiet" icon={Languages} lang={other} onPress={() => switchLanguage(other)}>
            {other === "en" ? "English" : "繁體中文"}
          </Button>
        </div>
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}

interface EntranceFormProps {
  submitLabel: string;
  /** What it throws is shown in the form. */
  onSubmit(): Promise<unknown>;
  children: ReactNode;
}

export function EntranceForm({ submitLabel, onSubmit, children }: EntranceFormProps): ReactNode {
  const { mutate, reset, error, isPending, isSuccess } = useMutation({ mutationFn: onSubmit });
  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!isPending) mutate();
  }
  return (
    <Form className="stack" onSubmit={submit}>
      <div className="stack" onInput={() => error && reset()}>
        {children}
      </div>
      {error && <Notice tone="danger">{error.message}</Notice>}
      <Button variant="primary" type="submit" isPending={isPending || isSuccess}>
        {submitLabel}
      </Button>
    </Form>
  );
}
