import type { DataFolder } from "@howdah/storage";
import { revisionOf } from "./usage.ts";

type Listener = (user: string) => void;

const localListeners = new WeakMap<DataFolder, Set<Listener>>();

export function announceChange(folder: DataFolder, user: string): void {
  for (const listener of localListeners.get(folder) ?? []) listener(user);
}

/**
 * Tells whose files have changed: at once for a change made through `folder`, and soon after for one
 * made by another process. Gives the way to stop.
 */
export function watchFileSystems(folder: DataFolder, listener: Listener): () => void {
  const readAll = (): [string, number][] =>
    folder.sql<[string, number]>("SELECT owner, revision FROM hdfs_usage").raw().all();
  const revisions = new Map(readAll());
  const report = (user: string, revision: number): void => {
    if (revision === (revisions.get(user) ?? 0)) return;
    revisions.set(user, revision);
    listener(user);
  };
  const onLocalChange = (user: string): void => report(user, revisionOf(folder.sql, user));

  const listeners = localListeners.get(folder) ?? new Set();
  localListeners.set(folder, listeners.add(onLocalChange));
  const stopWatching = folder.watch(() => {
    for (const [user, revision] of readAll()) report(user, revision);
  });
  return () => {
    listeners.delete(onLocalChange);
    stopWatching();
  };
}
