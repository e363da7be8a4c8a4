import { createFolder, getQuota, uploadFile, uploadZip } from "@howdah/protocol/files";
import { locationOf } from "@howdah/protocol/location-paths";
import { call } from "../../../api/client.ts";
import { apiUrl } from "../../../api/visit.ts";
import { formatBytes } from "../../../i18n/format.ts";
import { choose } from "../../../ui/ask.tsx";
import { settleConflicts } from "../conflicts.ts";
import { pathIn } from "../paths.ts";
import { t } from "../strings.ts";
import { reveal } from "../tree-state.ts";
import type { LocalItem } from "./local-files.ts";
import { sendFile } from "./send-file.ts";
import { runUpload, type Step } from "./upload-queue.ts";
import { sendZip } from "./zip-names.tsx";

const ZIP_SUFFIX = /(?<=[^.])\.zip$/i;

function isZip({ name, files }: LocalItem): boolean {
  return ZIP_SUFFIX.test(name) && files[0]?.path === "";
}

/** Asks about zips and about names that are taken, then uploads. */
export async function upload(folder: string, items: readonly LocalItem[]): Promise<void> {
  const zips = items.filter(isZip);
  const zipChoice = zips.length === 0 ? "keep" : await askAboutZips(zips);
  if (!zipChoice) return;
  const planned = items.map((item) => {
    const unpacks = zipChoice === "unpack" && isZip(item);
    return { item, unpacks, path: pathIn(folder, unpacks ? item.name.replace(ZIP_SUFFIX, "") : item.name) };
  });
  const settled = await settleConflicts(
    planned.map(({ path }) => path),
    t(zipChoice === "unpack" ? "replaceOnUnpack" : "replaceOnUpload"),
  );
  if (!settled) return;
  const kept = planned.filter(({ path }) => settled.placeFor(path));
  const steps = kept.flatMap(({ item, unpacks, path }) =>
    (unpacks ? unpackingSteps : stepsFor)(item, settled.placeFor(path)!, settled.replaces(path)),
  );
  if (!kept[0]) return;
  await checkRoom(locationOf(folder), steps);
  reveal(kept[0].path);
  await runUpload(kept.length === 1 ? kept[0].item.name : t("items", { count: kept.length }), steps);
}

function askAboutZips(zips: readonly LocalItem[]): Promise<"keep" | "unpack" | undefined> {
  return choose({
    title: t("zipTitle", { name: zips.length === 1 ? zips[0]!.name : t("items", { count: zips.length }) }),
    message: t("zipQuestion"),
    choices: [
      { id: "keep", label: t("keepZip") },
      { id: "unpack", label: t("unpack"), variant: "primary" },
    ],
  });
}

function unpackingSteps({ files }: LocalItem, path: string, replace: boolean): Step[] {
  return files.map(({ file }) => ({
    bytes: file.size,
    run: (signal, onProgress) =>
      sendZip(file, (query) =>
        sendFile(apiUrl(uploadZip, { query: { ...query, path, replace } }), file, signal, onProgress),
      ),
  }));
}

function stepsFor(item: LocalItem, place: string, replace: boolean): Step[] {
  const files = item.files.map(({ path, file }): Step => {
    const url = apiUrl(uploadFile, { query: { path: place + path, replace } });
    return { bytes: file.size, run: (signal, onProgress) => sendFile(url, file, signal, onProgress) };
  });
  const folders = item.emptyFolders.map(
    (path): Step => ({
      bytes: 0,
      run: (signal) => call(createFolder, { body: { path: place + path, mayExist: true }, signal }),
    }),
  );
  return [...files, ...folders];
}

/** The server would refuse too, but only once the bytes have been sent. */
async function checkRoom(location: string, steps: readonly Step[]): Promise<void> {
  const needed = steps.reduce((sum, { bytes }) => sum + bytes, 0);
  const { usedBytes, maxBytes } = await call(getQuota, { query: { location } });
  if (maxBytes === null) return;
  const free = Math.max(maxBytes - usedBytes, 0);
  if (needed > free) throw new Error(t("noRoom", { needed: formatBytes(needed), free: formatBytes(free) }));
}
