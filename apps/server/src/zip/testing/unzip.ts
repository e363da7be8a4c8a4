import { buffer } from "node:stream/consumers";
import type { NameEncoding } from "@howdah/protocol/zips";
import { readZip, type Zip } from "../read-zip.ts";

/** The text of each file by its path, and "" for each folder by its path and a slash. */
export function unzip(bytes: Buffer, view = (zip: Zip) => zip, nameEncoding?: NameEncoding) {
  return readZip(bytes, { maxEntries: 100, maxBytes: 2 ** 20, nameEncoding }, async (zip) => {
    const { files, folders } = view(zip);
    const found = Object.fromEntries(folders.map((path) => [`${path}/`, ""]));
    for (const file of files) found[file.path] = (await buffer(file.contents())).toString();
    return found;
  });
}
