export type { BlobReader } from "./blobs/blob-reader.ts";
export type { BlobBase, BlobId, BlobStore } from "./blobs/blob-store.ts";
export type { BlobWriter } from "./blobs/blob-writer.ts";
export {
  BLOBS_FOLDER,
  DATABASE_FILE,
  type DataFolder,
  openDataFolder,
  type TemporaryFolder,
} from "./data-folder.ts";
export { isDiskFull } from "./errors.ts";
