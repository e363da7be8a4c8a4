import {
  isImportable,
  type RosterChoices,
  type RosterPreview,
  type RosterStatus,
} from "@howdah/protocol/rosters";
import type { ReactNode } from "react";
import { Badge, Notice } from "../../../ui/feedback.tsx";
import { Select } from "../../../ui/fields.tsx";
import { type Column, LongTable } from "../../../ui/long-table.tsx";
import { EncodingSelect } from "../../viewer/encoding-select.tsx";
import { t } from "./strings.ts";

type Row = RosterPreview["rows"][number] & { key: number };

const COLUMNS: Column<Row>[] = [
  { title: t("line"), width: "3.5rem", isNumeric: true, cell: ({ line }) => line },
  { title: t("id"), cell: ({ name }) => <span className="mono">{name}</span> },
  { title: t("fullName"), cell: ({ fullName }) => fullName },
  {
    title: t("status"),
    width: "17rem",
    cell: (row) => (
      <Badge tone={row.status === "member" ? undefined : isImportable(row) ? "success" : "warning"}>
        {t(row.status)}
      </Badge>
    ),
  },
];

interface ChoiceProps {
  roster: RosterPreview;
  isFile: boolean;
  choices: RosterChoices;
  onChange(choices: RosterChoices): void;
}

export function RosterChoiceFields({ roster, isFile, choices, onChange }: ChoiceProps): ReactNode {
  const { encoding } = choices;
  const columns = roster.columns.map((heading, id) => ({ id, label: `${id + 1}. ${heading}` }));
  return (
    <>
      {!roster.isReadable && (
        <Notice tone="warning">{t(encoding === "utf-8" ? "notUtf8" : "notThisEncoding")}</Notice>
      )}
      <div className="roster-choices">
        {isFile && roster.sheets.length === 0 && (
          <EncodingSelect value={encoding} onChange={(picked) => onChange({ encoding: picked })} />
        )}
        {roster.sheets.length > 1 && (
          <Select
            label={t("sheet")}
            options={roster.sheets.map((label, id) => ({ id, label }))}
            value={roster.sheet}
            onChange={(sheet) => onChange({ encoding, sheet })}
          />
        )}
        {columns.length > 1 && (
          <>
            <Select
              label={t("idColumn")}
              options={columns}
              value={roster.idColumn}
              onChange={(idColumn) => onChange({ ...choices, idColumn })}
            />
            <Select
              label={t("nameColumn")}
              options={[...columns, { id: -1, label: t("noColumn") }]}
              value={roster.nameColumn}
              onChange={(nameColumn) => onChange({ ...choices, nameColumn })}
            />
          </>
        )}
      </div>
    </>
  );
}

export function RosterRows({ roster }: { roster: RosterPreview }): ReactNode {
  const leftOut = roster.rows.filter((row) => !isImportable(row));
  // Lists side by side share their lines, so a line is no key.
  const rows = [...leftOut, ...roster.rows.filter(isImportable)].map((row, key) => ({ ...row, key }));
  const has = (wanted: RosterStatus): boolean => leftOut.some(({ status }) => status === wanted);
  return (
    <>
      {leftOut.length > 0 && (
        <Notice tone="warning">
          {t("leftOut", { count: leftOut.length })} {has("conflict") && t("conflictHint")}{" "}
          {has("rewritten") && t("rewrittenHint")}
        </Notice>
      )}
      {roster.hasShortIds && <Notice tone="warning">{t("shortIds")}</Notice>}
      {roster.mayHaveHalfNames && <Notice tone="warning">{t("halfNames")}</Notice>}
      <div className="roster-rows">
        <LongTable label={t("preview")} rows={rows} columns={COLUMNS} keyOf={({ key }) => key} />
      </div>
    </>
  );
}
