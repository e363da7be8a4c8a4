import type { Counters } from "@howdah/protocol/run-event";
import type { ReactNode } from "react";
import { formatNumber } from "../../../i18n/format.ts";
import { t } from "./strings.ts";

export function CountersTable({ counters }: { counters: Counters }): ReactNode {
  return (
    <table className="table counters" aria-label={t("counters")}>
      {Object.entries(counters).map(([group, values]) => (
        <tbody key={group}>
          <tr>
            <th colSpan={2} scope="rowgroup">
              {group}
            </th>
          </tr>
          {Object.entries(values).map(([name, value]) => (
            <tr key={name}>
              <td>{name}</td>
              <td className="numeric">{formatNumber(value)}</td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
