import { fileURLToPath } from "node:url";
import { build, type Metafile } from "esbuild";

/** Bundles the thread that compares results. It looks for the bzip2 worker beside itself. */
export async function buildCompareWorker(outfile: string): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: [fileURLToPath(new URL("./compare-worker.ts", import.meta.url))],
    outfile,
    bundle: true,
    metafile: true,
    platform: "node",
    target: "node20.19",
    format: "esm",
    logLevel: "warning",
  });
  return metafile;
}
