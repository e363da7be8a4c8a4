import type { TemporaryFolder } from "@howdah/storage";
import type { QuotaLimits } from "../built-in/usage.ts";
import type { AppendableTree, FileSystem, FileTree } from "../file-system.ts";
import { validNames } from "../names.ts";
import { namesOf } from "../paths.ts";
import { OverlayFileSystem } from "./overlay-file-system.ts";
import { ScratchStore } from "./scratch-store.ts";

/** What is deleted again still counts. The entries live in the host's memory. */
const SCRATCH_LIMITS: QuotaLimits = { maxBytes: 8 * 2 ** 30, maxEntries: 100_000 };

export interface OverlayOptions {
  readonly fileSystem: FileTree & Pick<FileSystem, "user" | "uri" | "pin">;
  readonly localFiles: FileTree;
  /** Called only if what is written does not fit in a little memory. */
  readonly makeScratchFolder: () => Promise<TemporaryFolder>;
  readonly limits?: QuotaLimits | undefined;
}

export interface Overlay {
  readonly fileSystem: FileSystem;
  readonly localFiles: AppendableTree;
  /** Throws away all that was written. */
  close(): Promise<void>;
}

/**
 * A copy-on-write view of HDFS and the local files, for a run that must leave no trace. It costs nothing
 * to open. An HDFS entry stays as it was first seen, so overlays on one shared overlay see the same input.
 */
export function openOverlay({ fileSystem, localFiles, makeScratchFolder, limits }: OverlayOptions): Overlay {
  const store = new ScratchStore(makeScratchFolder, limits ?? SCRATCH_LIMITS);
  const { user, uri } = fileSystem;
  const hdfs = new OverlayFileSystem(
    { files: fileSystem, user, uri, namesOf: validNames, pin: (paths) => fileSystem.pin(paths) },
    store,
  );
  const unpinned = { open: localFiles.open.bind(localFiles), release: async () => {} };
  const local = new OverlayFileSystem(
    { files: localFiles, user, uri: "file://", namesOf, pin: async () => unpinned },
    store,
  );
  return {
    fileSystem: hdfs,
    localFiles: local,
    async close() {
      await Promise.all([hdfs.close(), local.close(), store.close()]);
    },
  };
}
