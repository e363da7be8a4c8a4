import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Metafile } from "esbuild";
import { InContainer } from "../messages.ts";

/** Bundles what a node runs beside the sandbox. Each file stands alone, since YARN caches them apart. */
export async function buildTaskHost(folder: string): Promise<Metafile[]> {
  const entries = {
    [InContainer.taskHost]: new URL("./main.ts", import.meta.url),
    [InContainer.bzip2Worker]: new URL("../../../../hdfs/src/compression/bzip2-worker.js", import.meta.url),
  };
  const builds = Object.entries(entries).map(([name, entry]) =>
    build({
      entryPoints: [fileURLToPath(entry)],
      outfile: join(folder, name),
      bundle: true,
      metafile: true,
      format: "esm",
      platform: "node",
      target: "es2023",
      // Nodes run Linux, where this is never loaded.
      external: ["pidusage"],
      minifyWhitespace: true,
      minifySyntax: true,
      logLevel: "warning",
    }),
  );
  return (await Promise.all(builds)).map(({ metafile }) => metafile);
}
