import { Encoding } from "@howdah/protocol/viewer";
import type { ReactNode } from "react";
import { Select } from "../../ui/fields.tsx";
import { t } from "./strings.ts";

interface EncodingSelectProps {
  className?: string;
  value: Encoding;
  onChange(encoding: Encoding): void;
}

export function EncodingSelect(props: EncodingSelectProps): ReactNode {
  return (
    <Select label={t("encoding")} options={Encoding.options.map((id) => ({ id, label: t(id) }))} {...props} />
  );
}
