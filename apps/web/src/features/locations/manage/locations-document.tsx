import type { LocationSettings } from "@howdah/protocol/location-settings";
import { listLocations, removeLocation } from "@howdah/protocol/locations";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Pencil, Plus, Server, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { call } from "../../../api/client.ts";
import { confirm } from "../../../ui/ask.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { EmptyState, ErrorState, Loading } from "../../../ui/feedback.tsx";
import { showOverlay } from "../../../ui/overlays.tsx";
import { attempt } from "../../../ui/toast.tsx";
import { useClusters } from "../clusters.ts";
import { LocationDialog } from "./location-dialog.tsx";
import { t } from "./strings.ts";
import "./locations.css";

const COLUMNS = ["name", "webHdfs", "resourceManager", "queue"] as const;

async function remove(name: string): Promise<void> {
  const question = { title: t("removeOne", { name }), message: t("removeQuestion", { name }) };
  if (await confirm({ ...question, confirmLabel: t("remove"), isDanger: true }))
    await call(removeLocation, { params: { location: name } });
}

export function LocationsDocument(): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ["locations", useClusters().clusters],
    queryFn: ({ signal }) => call(listLocations, { signal }),
    placeholderData: keepPreviousData,
  });
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) return <Loading />;

  async function edit(saved?: LocationSettings): Promise<void> {
    await showOverlay((close) => <LocationDialog saved={saved} close={() => close()} />);
    await refetch();
  }

  const add = (
    <Button variant="primary" icon={Plus} onPress={() => edit()}>
      {t("add")}
    </Button>
  );
  if (data.length === 0) {
    return (
      <EmptyState icon={Server} title={t("none")} actions={add}>
        {t("about")}
      </EmptyState>
    );
  }
  return (
    <div className="scroll stack padded">
      <p className="muted">{t("about")}</p>
      <table className="table">
        <thead>
          <tr>
            {COLUMNS.map((field) => (
              <th key={field}>{t(field)}</th>
            ))}
            <th aria-label={t("actions")} />
          </tr>
        </thead>
        <tbody>
          {data.map((location) => (
            <tr key={location.name}>
              {COLUMNS.map((field) => (
                <td key={field}>{[location[field]].flat().join(", ")}</td>
              ))}
              <td className="numeric">
                <IconButton
                  icon={Pencil}
                  label={t("editOne", { name: location.name })}
                  onPress={() => edit(location)}
                />
                <IconButton
                  icon={Trash2}
                  label={t("removeOne", { name: location.name })}
                  onPress={() => attempt(() => remove(location.name))}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div>{add}</div>
    </div>
  );
}
