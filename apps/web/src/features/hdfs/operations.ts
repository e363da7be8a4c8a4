import type { ApiErrorBody } from "@howdah/protocol/api-error";
import * as routes from "@howdah/protocol/files";
import { BUILT_IN_LOCATION, locationOf } from "@howdah/protocol/location-paths";
import { call } from "../../api/client.ts";
import { RequestError } from "../../api/errors.ts";
import { apiUrl } from "../../api/visit.ts";
import { confirm } from "../../ui/ask.tsx";
import { toast, toastDuring } from "../../ui/toast.tsx";
import { closeDocuments, redirectDocuments } from "../../workbench/documents.ts";
import { hdfsRoute } from "../../workbench/routes.ts";
import { locationTitle } from "../locations/clusters.ts";
import { dropDrafts, moveDrafts } from "../viewer/draft-store.ts";
import { inBatches } from "./batches.ts";
import { type Settlement, settleConflicts } from "./conflicts.ts";
import { ancestorsOf, nameOf, outermost, parentOf, pathIn } from "./paths.ts";
import { saveFile } from "./save-file.ts";
import { t } from "./strings.ts";
import { reveal, select } from "./tree-state.ts";

/** Servers and proxies refuse longer addresses. */
const MAX_URL_LENGTH = 7000;

/** Lets `onDone` see what succeeded, then throws the first failure. */
function conclude<Done>(
  results: { done: Done[]; failures: ApiErrorBody[] }[],
  onDone: (done: Done[]) => void,
): void {
  const done = results.flatMap((result) => result.done);
  const failures = results.flatMap((result) => result.failures).map((body) => new RequestError(400, body));
  if (done.length > 0) onDone(done);
  if (failures.length > 1)
    throw new Error(t("severalFailed", { count: failures.length, reason: failures[0]!.message }));
  if (failures[0]) throw failures[0];
}

function describe(paths: readonly string[]): string {
  return paths.length === 1 ? nameOf(paths[0]!) : t("items", { count: paths.length });
}

/** The one of `roots` that `path` is, or is inside of. */
function rootOf(path: string | undefined, roots: { has(path: string): boolean }): string | undefined {
  return path && [path, ...ancestorsOf(path)].find((candidate) => roots.has(candidate));
}

/** Gives a function that brings back what was typed in them. */
function forget(paths: readonly string[]): () => void {
  const gone = new Set(paths);
  select([]);
  closeDocuments((url) => rootOf(hdfsRoute.match(url)?.path, gone) !== undefined);
  return dropDrafts((path) => rootOf(path, gone) !== undefined);
}

function follow(moves: readonly routes.Transfer[]): void {
  const places = new Map(moves.map(({ from, to }) => [from, to]));
  select([]);
  reveal(moves[0]!.to);
  function newPathOf(path: string): string {
    const root = rootOf(path, places);
    return root ? places.get(root) + path.slice(root.length) : path;
  }
  moveDrafts(newPathOf);
  redirectDocuments((url) => {
    const path = hdfsRoute.match(url)?.path;
    return path ? hdfsRoute.url({ path: newPathOf(path) }) : url;
  });
}

type TransferRoute = typeof routes.moveFiles | typeof routes.copyFiles;

async function transfer(
  route: TransferRoute,
  wanted: readonly routes.Transfer[],
  onDone: (done: routes.Transfer[]) => void,
): Promise<void> {
  const targets = wanted.map(({ to }) => to);
  const twice = targets.toSorted().find((path, index, all) => path === all[index + 1]);
  if (twice) throw new Error(t("sameName", { name: nameOf(twice) }));
  const settled = await settleConflicts(targets, t("replaceWhole"));
  if (!settled) return;
  const sending = send(route, wanted, settled);
  // Between locations every byte has to travel, which may take long.
  const across = wanted.filter(({ from, to }) => locationOf(from) !== locationOf(to) && settled.placeFor(to));
  if (!across[0]) return conclude(await sending, onDone);
  const what = describe(across.map(({ from }) => from));
  const location = locationTitle(locationOf(across[0].to));
  conclude(await toastDuring(t("copyingAcross", { what, location }), sending), onDone);
}

async function send(
  route: TransferRoute,
  wanted: readonly routes.Transfer[],
  settled: Settlement,
): Promise<routes.BatchResult[]> {
  const results: routes.BatchResult[] = [];
  for (const replace of [false, true]) {
    const placed = wanted
      .filter(({ to }) => settled.replaces(to) === replace && settled.placeFor(to))
      .map(({ from, to }) => ({ from, to: settled.placeFor(to)! }));
    results.push(...(await inBatches(placed, (transfers) => call(route, { body: { transfers, replace } }))));
  }
  return results;
}

function into(folder: string, paths: readonly string[]): routes.Transfer[] {
  return outermost(paths).map((from) => ({ from, to: pathIn(folder, nameOf(from)) }));
}

export async function rename(from: string, name: string): Promise<void> {
  const to = pathIn(parentOf(from), name);
  if (to !== from) conclude([await call(routes.moveFiles, { body: { transfers: [{ from, to }] } })], follow);
}

export function moveInto(folder: string, paths: readonly string[]): Promise<void> {
  const moves = into(folder, paths).filter(({ from, to }) => from !== to);
  return transfer(routes.moveFiles, moves, follow);
}

export function copyInto(folder: string, paths: readonly string[]): Promise<void> {
  return transfer(routes.copyFiles, into(folder, paths), (done) => reveal(done[0]!.to));
}

/** Offers to undo it. With `keepTabs`, tabs stay open for what will take the place. */
export async function moveToTrash(paths: readonly string[], { keepTabs = false } = {}): Promise<void> {
  const results = await inBatches(outermost(paths), (batch) =>
    call(routes.trashFiles, { body: { paths: batch } }),
  );
  conclude(results, (done) => {
    const origins = done.map(({ from }) => from);
    const back = done.map(({ from, to }) => ({ from: to, to: from }));
    const restoreTyping = keepTabs ? undefined : forget(origins);
    function onUndone(moves: routes.Transfer[]): void {
      restoreTyping?.();
      follow(moves);
    }
    // A cluster empties its trash by rules of its own.
    const words = locationOf(origins[0]!) === BUILT_IN_LOCATION ? "trashed" : "trashedOnCluster";
    toast(t(words, { what: describe(origins), days: routes.fileLimits.keptTrashDays }), {
      action: { label: t("undo"), run: () => transfer(routes.moveFiles, back, onUndone) },
    });
  });
}

export async function restore(paths: readonly string[]): Promise<void> {
  const moves = await inBatches(outermost(paths), (batch) =>
    call(routes.findTrashOrigins, { body: { paths: batch } }),
  );
  await transfer(routes.moveFiles, moves.flat(), (done) => {
    follow(done);
    toast(t("restored", { what: done.length === 1 ? done[0]!.to : t("items", { count: done.length }) }));
  });
}

/** Says that a file was rewritten, and offers to bring back what it replaced. */
export function offerUndo(message: string, { path, trashedAs }: routes.Written): void {
  async function run(): Promise<void> {
    const transfers = [{ from: trashedAs!, to: path }];
    conclude([await call(routes.moveFiles, { body: { transfers, replace: true } })], follow);
  }
  toast(message, { tone: "success", action: trashedAs ? { label: t("undo"), run } : undefined });
}

export async function deleteForGood(paths: readonly string[]): Promise<void> {
  const tops = outermost(paths);
  const question = { title: t("deleteForGood"), message: t("deleteQuestion", { what: describe(tops) }) };
  if (!(await confirm({ ...question, confirmLabel: t("delete"), isDanger: true }))) return;
  conclude(await inBatches(tops, (batch) => call(routes.deleteFiles, { body: { paths: batch } })), forget);
}

export async function emptyTrash(trash: string): Promise<void> {
  const question = { title: t("emptyTrash"), message: t("emptyTrashQuestion") };
  if (!(await confirm({ ...question, confirmLabel: t("delete"), isDanger: true }))) return;
  await call(routes.emptyTrash, { query: { location: locationOf(trash) } });
  forget([trash]);
}

export function download(paths: readonly string[]): void {
  const path = outermost(paths);
  const url = apiUrl(routes.downloadFiles, { query: { path } });
  if (url.length > MAX_URL_LENGTH) throw new Error(t("tooManyToDownload"));
  saveFile(url);
}
