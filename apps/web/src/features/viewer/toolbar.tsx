import {
  downloadMerged,
  type EditObstacle,
  exportCsv,
  findEditObstacle,
  viewerLimits,
} from "@howdah/protocol/viewer";
import { useQuery } from "@tanstack/react-query";
import { Download, Ellipsis, Info, Languages, List, Pencil, Sheet } from "lucide-react";
import type { ReactNode } from "react";
import { call } from "../../api/client.ts";
import { apiUrl } from "../../api/visit.ts";
import { IconButton } from "../../ui/button.tsx";
import { SearchField, Segmented } from "../../ui/fields.tsx";
import { DropdownMenu, type MenuEntry } from "../../ui/menu.tsx";
import { attempt } from "../../ui/toast.tsx";
import { download } from "../hdfs/operations.ts";
import { nameOf } from "../hdfs/paths.ts";
import { showProperties } from "../hdfs/properties.tsx";
import { hdfsQuery } from "../hdfs/queries.ts";
import { saveBlob, saveFile } from "../hdfs/save-file.ts";
import { startEditing } from "./drafts.ts";
import { drawnKind } from "./drawn/kinds.ts";
import { t } from "./strings.ts";
import type { Mode, PageProps } from "./view-state.ts";

export function Toolbar(props: PageProps): ReactNode {
  const { path, view, change, page } = props;
  const drawn = page.isFolder ? undefined : drawnKind(path);
  const modes: Mode[] = drawn ? [drawn, "text"] : ["text", "table", "chart"];
  const { data } = useQuery({
    ...hdfsQuery(["edit-obstacle", path], (signal) => call(findEditObstacle, { query: { path }, signal })),
    enabled: !page.isFolder,
  });
  return (
    <div className="toolbar">
      <Segmented
        label={t("view")}
        options={modes.map((id) => ({ id, label: t(id) }))}
        value={view.mode}
        onChange={(mode) => change({ mode, showsMatches: false })}
      />
      <SearchField
        className="grow viewer-search"
        label={t("search")}
        maxLength={viewerLimits.searchCharacters}
        value={view.sought}
        onChange={(sought) => change({ sought, showsMatches: true })}
        onSubmit={() => change({ showsMatches: true })}
      />
      <DropdownMenu entries={() => entriesFor(props, data?.obstacle)}>
        <IconButton icon={Ellipsis} label={t("more")} />
      </DropdownMenu>
    </div>
  );
}

/** Fetched rather than linked to, so that a refusal can be explained. */
async function saveCsv({ path, view }: PageProps): Promise<void> {
  const response = await call(exportCsv, { query: { path, encoding: view.encoding } });
  saveBlob(await response.blob(), `${nameOf(path).replace(/\.(txt|tsv)$/, "")}.csv`);
}

function entriesFor(props: PageProps, obstacle: EditObstacle | undefined): MenuEntry[] {
  const { path, view, change, page } = props;
  const entry = (
    id:
      | "showBlocks"
      | "pickEncoding"
      | "listFiles"
      | "edit"
      | "download"
      | "downloadMerged"
      | "exportCsv"
      | "properties",
    action: () => unknown,
    rest: Partial<MenuEntry>,
  ): MenuEntry => ({ id, title: t(id), run: () => attempt(action), ...rest });
  const showsBlocks = view.showsBlocks && view.mode === "text";
  return [
    entry("showBlocks", () => change({ showsBlocks: !showsBlocks, mode: "text" }), {
      isChecked: showsBlocks,
    }),
    entry("pickEncoding", () => change({ picksEncoding: true }), { icon: Languages }),
    page.isFolder
      ? entry("listFiles", () => change({ folderAs: "listing" }), { icon: List })
      : entry("edit", () => startEditing(path), {
          icon: Pencil,
          ...(obstacle && { title: t(obstacle), isDisabled: true }),
        }),
    page.isFolder
      ? entry("downloadMerged", () => saveFile(apiUrl(downloadMerged, { query: { path } })), {
          icon: Download,
          group: "out",
        })
      : entry("download", () => download([path]), { icon: Download, group: "out" }),
    entry("exportCsv", () => saveCsv(props), { icon: Sheet, group: "out" }),
    entry("properties", () => showProperties(path), { icon: Info }),
  ];
}
