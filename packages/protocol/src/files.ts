import { z } from "zod";
import { ApiErrorBody } from "./api-error.ts";
import { LocationName } from "./location-settings.ts";
import { route } from "./route.ts";
import { topic } from "./socket.ts";
import { ZipQuery } from "./zips.ts";

export const fileLimits = {
  entriesPerPage: 1000,
  pathsPerRequest: 500,
  /** Files and folders in a zip that is unpacked, or made for a download. */
  zipEntries: 20_000,
  keptTrashDays: 30,
} as const;

/** On a cluster, a located path: see `location-paths.ts`. */
export const HdfsPath = z
  .string()
  .max(8000)
  .regex(/^\/$|^(\/(?!\.\.?(\/|$))[^/]+)+$/, "must be absolute, with no empty name, . or ..");

export const HdfsEntry = z.object({
  path: z.string(),
  isDirectory: z.boolean(),
  lengthBytes: z.number(),
  modifiedAtMs: z.number(),
  owner: z.string(),
  group: z.string(),
  /** Mode bits. */
  permission: z.number(),
  replication: z.number(),
  blockBytes: z.number(),
});
export type HdfsEntry = z.infer<typeof HdfsEntry>;

const AtPath = z.object({ path: HdfsPath });
const AtLocation = z.object({ location: LocationName.optional() });
const batchOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item).max(fileLimits.pathsPerRequest);

export const Transfer = z.object({ from: HdfsPath, to: HdfsPath });
export type Transfer = z.infer<typeof Transfer>;

/** Each item of a batch succeeds or fails alone. */
export const BatchResult = z.object({ done: z.array(Transfer), failures: z.array(ApiErrorBody) });
export type BatchResult = z.infer<typeof BatchResult>;

/** `trashedAs` is where the file or folder that was replaced now lies. */
export const Written = z.object({ path: z.string(), trashedAs: z.string().optional() });
export type Written = z.infer<typeof Written>;

/** Where Hadoop's trash keeps what is deleted: under this folder, by its full path. */
export function currentTrash(home: string): string {
  return `${home}/.Trash/Current`;
}

export const listFiles = route({
  method: "GET",
  path: "/files/entries",
  summary: "List a page of an HDFS folder, in the byte order of the names",
  access: "workspace",
  query: AtPath.extend({
    startAfter: z.string().default(""),
    limit: z.coerce.number().int().min(1).max(fileLimits.entriesPerPage).default(fileLimits.entriesPerPage),
  }),
  response: z.object({ entries: z.array(HdfsEntry), hasMore: z.boolean() }),
});

export const statFile = route({
  method: "GET",
  path: "/files/status",
  summary: "Describe a file or folder, or answer null",
  access: "workspace",
  query: AtPath,
  response: HdfsEntry.nullable(),
});

export const summarizeFiles = route({
  method: "GET",
  path: "/files/summary",
  summary: "Count what a folder holds, at any depth and with itself",
  access: "workspace",
  query: AtPath,
  response: z.object({ folderCount: z.number(), fileCount: z.number(), lengthBytes: z.number() }),
});

export const getQuota = route({
  method: "GET",
  path: "/files/quota",
  summary: "Tell how much of their quota the user has taken. A cluster may have set no maximum",
  access: "workspace",
  query: AtLocation,
  response: z.object({
    usedBytes: z.number(),
    maxBytes: z.number().nullable(),
    usedEntries: z.number(),
    maxEntries: z.number().nullable(),
  }),
});

export const findTakenPaths = route({
  method: "POST",
  path: "/files/taken",
  summary: "Find which of some paths exist, and a free name beside each",
  access: "workspace",
  body: z.object({ paths: batchOf(HdfsPath) }),
  response: z.array(z.object({ path: z.string(), freePath: z.string() })),
});

const Destination = AtPath.extend({ replace: z.stringbool().default(false) });

export const uploadFile = route({
  method: "PUT",
  path: "/files/contents",
  summary: "Write a file. With replace, a file of that name goes to the trash",
  access: "workspace",
  query: Destination.extend({
    /** Refuses, with `file-changed`, unless the file to be replaced is still this one. */
    ifModifiedAtMs: z.coerce.number().optional(),
  }),
  body: "bytes",
  response: Written,
});

export const uploadZip = route({
  method: "PUT",
  path: "/files/unpacked",
  summary: "Make a folder from a zip, whole or not at all",
  access: "workspace",
  query: Destination.extend(ZipQuery.shape),
  body: "bytes",
  response: Written,
});

export const downloadFiles = route({
  method: "GET",
  path: "/files/contents",
  summary: "Download a file as it is, or a folder or several paths as a zip",
  access: "workspace",
  query: z.object({ path: z.union([HdfsPath, batchOf(HdfsPath).min(1)]) }),
  response: "bytes",
});

export const createFolder = route({
  method: "POST",
  path: "/files/folders",
  summary: "Make a folder, and its parents. With mayExist, one that is there will do",
  access: "workspace",
  body: AtPath.extend({ mayExist: z.boolean().default(false) }),
});

const Transfers = z.object({ transfers: batchOf(Transfer), replace: z.boolean().default(false) });

export const moveFiles = route({
  method: "POST",
  path: "/files/move",
  summary: "Move, rename or restore from the trash. With replace, what is in the way goes to the trash",
  access: "workspace",
  body: Transfers,
  response: BatchResult,
});

export const copyFiles = route({
  method: "POST",
  path: "/files/copy",
  summary:
    "Copy files and folders, also between locations. With replace, what is in the way goes to the trash",
  access: "workspace",
  body: Transfers,
  response: BatchResult,
});

export const trashFiles = route({
  method: "POST",
  path: "/files/trash",
  summary: "Move files and folders to the trash",
  access: "workspace",
  body: z.object({ paths: batchOf(HdfsPath) }),
  response: BatchResult,
});

export const findTrashOrigins = route({
  method: "POST",
  path: "/files/trash/origins",
  summary: "Give the moves that would put things in the trash back where they were",
  access: "workspace",
  body: z.object({ paths: batchOf(HdfsPath) }),
  response: z.array(Transfer),
});

export const emptyTrash = route({
  method: "DELETE",
  path: "/files/trash",
  summary: "Delete for good all that is in the trash",
  access: "workspace",
  query: AtLocation,
});

export const deleteFiles = route({
  method: "POST",
  path: "/files/delete",
  summary: "Delete files and folders for good",
  access: "workspace",
  body: z.object({ paths: batchOf(HdfsPath) }),
  response: z.object({ done: z.array(z.string()), failures: z.array(ApiErrorBody) }),
});

export const setPermission = route({
  method: "PUT",
  path: "/files/permission",
  summary: "Set the mode bits of a file or folder",
  access: "workspace",
  body: AtPath.extend({ permission: z.int().min(0).max(0o1777) }),
});

export const setBlockSize = route({
  method: "PUT",
  path: "/files/block-size",
  summary: "Store a file again, in blocks of another size",
  access: "workspace",
  body: AtPath.extend({ blockBytes: z.int().positive() }),
});

/** An event at the start, and then soon after any of the user's files change. */
export const filesChangedTopic = topic({
  name: "files-changed",
  access: "workspace",
  params: z.object({}),
  event: z.object({}),
});
