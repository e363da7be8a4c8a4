import type { ReactNode } from "react";
import { TextField } from "../../../ui/fields.tsx";
import { optionOf, STREAMING_FIELDS, withOption } from "./streaming-options.ts";
import { t } from "./strings.ts";

/** The commonest options of a Streaming job. Each field edits its part of the arguments. */
export function StreamingFields({
  text,
  onChange,
}: {
  text: string;
  onChange(text: string): void;
}): ReactNode {
  return (
    <div className="configuration-fields streaming-fields">
      {STREAMING_FIELDS.map((name) => {
        const value = optionOf(text, name);
        return (
          <TextField
            key={name}
            label={t(`streaming.${name}`)}
            isCode
            isDisabled={value === undefined}
            value={value ?? ""}
            onChange={(typed) => onChange(withOption(text, name, typed))}
          />
        );
      })}
    </div>
  );
}
