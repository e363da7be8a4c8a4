import { getQuota } from "@howdah/protocol/files";
import { locationOf } from "@howdah/protocol/location-paths";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo } from "react";
import { call } from "../../api/client.ts";
import { formatBytes, formatNumber } from "../../i18n/format.ts";
import { Button } from "../../ui/button.tsx";
import { Notice, Progress, ToneIcon } from "../../ui/feedback.tsx";
import { t as ui } from "../../ui/strings.ts";
import { attempt } from "../../ui/toast.tsx";
import { Tree } from "../../ui/tree.tsx";
import type { TreeNode } from "../../ui/tree-rows.ts";
import { CommandScope } from "../../workbench/command-scope.tsx";
import { openDocument } from "../../workbench/documents.ts";
import { hdfsRoute } from "../../workbench/routes.ts";
import { copyInto, moveInto, moveToTrash } from "./operations.ts";
import { homePath, isInTrash } from "./paths.ts";
import { hdfsQuery, listMore, refreshFiles } from "./queries.ts";
import { t } from "./strings.ts";
import { select, useTreeState } from "./tree-state.ts";
import { droppedItems } from "./uploads/local-files.ts";
import { upload } from "./uploads/upload.ts";
import { UploadList } from "./uploads/upload-list.tsx";
import { useNodes } from "./use-nodes.ts";
import "./hdfs.css";

const NEARLY_FULL = 0.9;

function move(nodes: TreeNode[], folder: TreeNode | undefined): Promise<void> {
  const paths = nodes.map(({ id }) => id);
  const target = folder?.id ?? homePath(locationOf(paths[0]!));
  if (isInTrash(target)) return moveToTrash(paths);
  // As between two disks, a drag to another location copies.
  const isAcross = paths.some((path) => locationOf(path) !== locationOf(target));
  return (isAcross ? copyInto : moveInto)(target, paths);
}

async function drop(transfer: DataTransfer, folder: TreeNode | undefined): Promise<void> {
  const target = folder?.id ?? homePath();
  await upload(isInTrash(target) ? homePath(locationOf(target)) : target, await droppedItems(transfer));
}

export function HdfsPanel(): ReactNode {
  const { expanded, selection } = useTreeState();
  const selected = useMemo(() => new Set(selection.map(({ id }) => id)), [selection]);
  const { roots, childrenOf, error } = useNodes(expanded);
  return (
    <>
      <CommandScope scope="hdfs" items={selection}>
        <Tree
          label={t("title")}
          roots={roots}
          childrenOf={childrenOf}
          expanded={expanded}
          onExpandedChange={(ids) => useTreeState.setState({ expanded: ids })}
          selected={selected}
          onSelectedChange={(_ids, nodes) => select(nodes.map(({ id, isFolder }) => ({ id, isFolder })))}
          onOpen={({ id }) => openDocument(hdfsRoute.url({ path: id }), { focus: false })}
          onEndShown={(folder) => folder && listMore(folder.id)}
          onMove={(nodes, folder) => attempt(() => move(nodes, folder))}
          onDropFiles={(transfer, folder) => attempt(() => drop(transfer, folder))}
        />
      </CommandScope>
      {error && (
        <Notice tone="danger">
          {error.message}{" "}
          <Button variant="link" onPress={refreshFiles}>
            {ui("retry")}
          </Button>
        </Notice>
      )}
      <UploadList />
      <Quota />
    </>
  );
}

function Quota(): ReactNode {
  const { data } = useQuery(hdfsQuery(["quota"], (signal) => call(getQuota, { query: {}, signal })));
  if (!data?.maxBytes || !data.maxEntries) return null;
  const { usedBytes, maxBytes, usedEntries, maxEntries } = data;
  const fraction = Math.max(usedBytes / maxBytes, usedEntries / maxEntries);
  const entries = t("quotaEntries", { used: formatNumber(usedEntries), max: formatNumber(maxEntries) });
  return (
    <div className="hdfs-footer muted small">
      <div className="hdfs-hint truncate">{t("dropHint")}</div>
      <div className="row" title={entries}>
        <div className="hdfs-quota-bar grow">
          <Progress label={t("quota")} value={fraction} tone={fraction > NEARLY_FULL ? "warning" : "info"} />
        </div>
        {fraction > NEARLY_FULL && <ToneIcon tone="warning" />}
        {t("amountOf", { used: formatBytes(usedBytes), max: formatBytes(maxBytes) })}
      </div>
    </div>
  );
}
