import { type HdfsEntry, setPermission, statFile, summarizeFiles } from "@howdah/protocol/files";
import { type ReactNode, useState } from "react";
import { call } from "../../api/client.ts";
import { formatBytes, formatTime } from "../../i18n/format.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { type Fact, Facts } from "../../ui/facts.tsx";
import { TextField } from "../../ui/fields.tsx";
import { showOverlay } from "../../ui/overlays.tsx";
import { nameOf } from "./paths.ts";
import { permissionText } from "./permission-text.ts";
import { t } from "./strings.ts";

export async function showProperties(path: string): Promise<void> {
  const { lengthBytes, fileCount, folderCount } = await call(summarizeFiles, { query: { path } });
  const entry = await call(statFile, { query: { path } });
  if (!entry) return;
  const facts: Fact[] = [
    [t("path"), path],
    [t("size"), t("exactSize", { size: formatBytes(lengthBytes), bytes: lengthBytes })],
    [t("holds"), entry.isDirectory && t("contents", { files: fileCount, folders: folderCount - 1 })],
    [t("blockSize"), !entry.isDirectory && formatBytes(entry.blockBytes)],
    [t("replication"), !entry.isDirectory && entry.replication],
    [t("modified"), formatTime(entry.modifiedAtMs)],
    [t("owner"), entry.owner],
    [t("group"), entry.group],
    [t("permissions"), permissionText(entry)],
  ];
  await showOverlay((close) => <Properties entry={entry} facts={facts} close={close} />);
}

function Properties({ entry, facts, close }: { entry: HdfsEntry; facts: Fact[]; close(): void }): ReactNode {
  const [mode, setMode] = useState(entry.permission.toString(8).padStart(3, "0"));
  async function submit(): Promise<void> {
    if (!/^[01]?[0-7]{3}$/.test(mode)) throw new Error(t("badMode", { mode }));
    const permission = Number.parseInt(mode, 8);
    if (permission !== entry.permission)
      await call(setPermission, { body: { path: entry.path, permission } });
    close();
  }
  return (
    <Dialog title={nameOf(entry.path)} onClose={close} onSubmit={submit}>
      <Facts rows={facts} />
      <TextField label={t("mode")} description={t("modeHint")} value={mode} onChange={setMode} isCode />
    </Dialog>
  );
}
