import { type ReactNode, useState } from "react";
import { SearchField } from "../../../ui/fields.tsx";
import { t } from "./strings.ts";

export function ConfigurationTable({ configuration }: { configuration: Record<string, string> }): ReactNode {
  const [search, setSearch] = useState("");
  const settings = Object.entries(configuration)
    .filter((setting) => setting.join("=").toLowerCase().includes(search.trim().toLowerCase()))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return (
    <>
      <div className="toolbar">
        <SearchField className="grow" label={t("filterSettings")} value={search} onChange={setSearch} />
      </div>
      <table className="table settings" aria-label={t("configuration")}>
        <thead>
          <tr>
            <th>{t("name")}</th>
            <th>{t("value")}</th>
          </tr>
        </thead>
        <tbody className="mono">
          {settings.map(([name, value]) => (
            <tr key={name}>
              <td>{name}</td>
              <td>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {settings.length === 0 && <p className="padded muted">{t("noMatch")}</p>}
    </>
  );
}
