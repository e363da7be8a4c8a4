import type { ReactNode } from "react";

export type Fact = [label: string, value: ReactNode];

/** Labels beside values. A row with no value is left out. */
export function Facts({ rows }: { rows: Fact[] }): ReactNode {
  const shown = rows.filter(([, value]) => value !== undefined && value !== false);
  return (
    shown.length > 0 && (
      <dl className="facts">
        {shown.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    )
  );
}
