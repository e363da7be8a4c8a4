import { type HdfsEntry, listFiles } from "@howdah/protocol/files";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight, File, Folder, FolderOpen, Layers } from "lucide-react";
import { Fragment, type ReactNode, useState } from "react";
import { call } from "../../api/client.ts";
import { formatBytes, formatTime } from "../../i18n/format.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { EmptyState, ErrorState, Loading } from "../../ui/feedback.tsx";
import { ancestorsOf, nameOf } from "../hdfs/paths.ts";
import { permissionText } from "../hdfs/permission-text.ts";
import { hdfsQuery } from "../hdfs/queries.ts";
import { t as hdfsText } from "../hdfs/strings.ts";
import { openInViewer } from "./open.ts";
import { t } from "./strings.ts";
import type { ViewProps } from "./view-state.ts";

const PAGE_ENTRIES = 50;

export function FolderListing({ path, change }: ViewProps): ReactNode {
  // The last name of each earlier page.
  const [pageEnds, setPageEnds] = useState<string[]>([]);
  const query = { path, startAfter: pageEnds.at(-1) ?? "", limit: PAGE_ENTRIES };
  const { data, error, refetch, isPlaceholderData } = useQuery({
    ...hdfsQuery(["entries", query], (signal) => call(listFiles, { query, signal })),
    placeholderData: keepPreviousData,
  });
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) return <Loading />;
  const { entries, hasMore } = data;
  const turn = (ends: string[]): unknown => isPlaceholderData || setPageEnds(ends);
  return (
    <>
      <div className="toolbar">
        <nav className="grow viewer-crumbs" aria-label={t("folders")}>
          {ancestorsOf(path).map((folder) => (
            <Fragment key={folder}>
              /<Link path={folder} />
            </Fragment>
          ))}
          /{path !== "/" && nameOf(path)}
        </nav>
        <Button icon={Layers} onPress={() => change({ folderAs: "merged" })}>
          {t("viewAsOne")}
        </Button>
      </div>
      <div className="fill scroll" key={entries[0]?.path}>
        {entries.length > 0 ? (
          <EntryTable entries={entries} />
        ) : (
          <EmptyState icon={FolderOpen} title={t("emptyTitle")}>
            {t("emptyFolder")}
          </EmptyState>
        )}
      </div>
      {(hasMore || pageEnds.length > 0) && (
        <div className="toolbar viewer-footer small">
          <span className="grow muted">
            {pageEnds.length * PAGE_ENTRIES + 1}–{pageEnds.length * PAGE_ENTRIES + entries.length}
          </span>
          <IconButton
            icon={ChevronLeft}
            label={t("previous")}
            isDisabled={pageEnds.length === 0}
            onPress={() => turn(pageEnds.slice(0, -1))}
          />
          <IconButton
            icon={ChevronRight}
            label={t("next")}
            isDisabled={!hasMore}
            onPress={() => turn([...pageEnds, nameOf(entries.at(-1)!.path)])}
          />
        </div>
      )}
    </>
  );
}

function Link({ path }: { path: string }): ReactNode {
  return (
    <button type="button" className="button button-link" onClick={() => openInViewer(path)}>
      {nameOf(path)}
    </button>
  );
}

function EntryTable({ entries }: { entries: HdfsEntry[] }): ReactNode {
  return (
    <table className="table viewer-entries">
      <thead>
        <tr>
          <th>{hdfsText("name")}</th>
          <th className="numeric">{hdfsText("size")}</th>
          <th>{hdfsText("owner")}</th>
          <th>{hdfsText("permissions")}</th>
          <th>{hdfsText("modified")}</th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <tr key={entry.path}>
            <td>
              <div className="row">
                {entry.isDirectory ? <Folder className="tree-folder-icon" /> : <File className="muted" />}
                <Link path={entry.path} />
              </div>
            </td>
            <td className="numeric">{!entry.isDirectory && formatBytes(entry.lengthBytes)}</td>
            <td>{entry.owner}</td>
            <td className="mono">{permissionText(entry)}</td>
            <td>{formatTime(entry.modifiedAtMs)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
