import { type ReactNode, useState } from "react";
import { Button, type ButtonVariant } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { TextField } from "./fields.tsx";
import { showOverlay } from "./overlays.tsx";

interface Question {
  title: string;
  message: ReactNode;
}

/** Resolves with the id of the choice, or with nothing when cancelled. The last choice has the focus. */
export function choose<const Id extends string>(
  question: Question & { choices: { id: Id; label: string; variant?: ButtonVariant }[] },
): Promise<Id | undefined> {
  return showOverlay<Id>((close) => (
    <Dialog
      title={question.title}
      onClose={close}
      actions={question.choices.map(({ id, label, variant }, index, all) => (
        <Button key={id} variant={variant} autoFocus={index === all.length - 1} onPress={() => close(id)}>
          {label}
        </Button>
      ))}
    >
      <div>{question.message}</div>
    </Dialog>
  ));
}

export async function confirm(
  question: Question & { confirmLabel: string; isDanger?: boolean },
): Promise<boolean> {
  const variant = question.isDanger ? "danger" : "primary";
  return (
    (await choose({ ...question, choices: [{ id: "yes", label: question.confirmLabel, variant }] })) === "yes"
  );
}

interface PromptOptions {
  title: string;
  label: string;
  description?: string;
  initial?: string;
  submitLabel?: string;
  /** Does the work. If it throws, the dialog stays open and shows why. */
  onSubmit?(value: string): unknown;
}

function Prompt({ options, close }: { options: PromptOptions; close(value?: string): void }): ReactNode {
  const [value, setValue] = useState(options.initial ?? "");
  async function submit(): Promise<void> {
    await options.onSubmit?.(value);
    close(value);
  }
  return (
    <Dialog title={options.title} submitLabel={options.submitLabel} onClose={close} onSubmit={submit}>
      <TextField
        label={options.label}
        description={options.description}
        value={value}
        onChange={setValue}
        isRequired
        autoFocus
        onFocus={({ target }) => selectName(target as HTMLInputElement)}
      />
    </Dialog>
  );
}

/** Selects `WordCount` in `src/WordCount.ts`: the part that people retype. */
function selectName(input: HTMLInputElement): void {
  const start = input.value.lastIndexOf("/") + 1;
  const dot = input.value.lastIndexOf(".");
  input.setSelectionRange(start, dot > start ? dot : input.value.length);
}

export function prompt(options: PromptOptions): Promise<string | undefined> {
  return showOverlay<string>((close) => <Prompt options={options} close={close} />);
}
