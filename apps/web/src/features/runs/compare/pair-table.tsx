import type { ReactNode } from "react";
import { formatNumber } from "../../../i18n/format.ts";
import { language } from "../../../i18n/language.ts";
import { type Pair, relativeChange } from "./figures.ts";
import { t } from "./strings.ts";

export const SIDES = ["A", "B"] as const;

const changes = new Intl.NumberFormat(language, {
  style: "percent",
  signDisplay: "always",
  maximumSignificantDigits: 3,
});

/** A cluster may take a hundred times as long, which is hard to read as a percentage. */
function changeText(change: number): string {
  return change < 9 ? changes.format(change) : `${formatNumber(Math.round(change + 1))}×`;
}

interface PairTableProps {
  label: string;
  /** Of the first column. */
  heading: string;
  hasChanges?: boolean;
  /** Groups of rows. */
  children: ReactNode;
}

/** A name, and then a column for each job. */
export function PairTable({ label, heading, hasChanges, children }: PairTableProps): ReactNode {
  return (
    <table className="table pair-table" aria-label={label}>
      <thead>
        <tr>
          <th>{heading}</th>
          {SIDES.map((side) => (
            <th key={side}>{side}</th>
          ))}
          {hasChanges && <th className="numeric">{t("change")}</th>}
        </tr>
      </thead>
      {children}
    </table>
  );
}

interface PairRowProps {
  name: ReactNode;
  cells: Pair<ReactNode>;
  children?: ReactNode;
}

export function PairRow({ name, cells, children }: PairRowProps): ReactNode {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{cells[0]}</td>
      <td>{cells[1]}</td>
      {children}
    </tr>
  );
}

interface NumberRowProps {
  name: string;
  values: Pair<number | undefined>;
  format?(value: number): string;
  hasBars?: boolean;
}

export function NumberRow({ name, values, format = formatNumber, hasBars }: NumberRowProps): ReactNode {
  const most = Math.max(...values.map((value) => value ?? 0));
  const cell = (value: number | undefined): ReactNode => {
    if (value === undefined) return "–";
    return hasBars ? <Bar share={value / most}>{format(value)}</Bar> : format(value);
  };
  const change = relativeChange(values);
  return (
    <PairRow name={name} cells={[cell(values[0]), cell(values[1])]}>
      <td className="numeric">
        {values[0] === values[1] ? <span className="muted">=</span> : change ? changeText(change) : "≠"}
      </td>
    </PairRow>
  );
}

export function Bar({ share, children }: { share: number; children: ReactNode }): ReactNode {
  return (
    <div className="pair-bar">
      {children}
      <div style={{ width: `${(share || 0) * 100}%` }} />
    </div>
  );
}
