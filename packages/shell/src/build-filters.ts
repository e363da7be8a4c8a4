import { fileURLToPath } from "node:url";
import { build, type Metafile } from "esbuild";

/** Bundles the filters into the one script that `FilterHost` hands to a sandbox. */
export async function buildFilters(outfile: string): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: [fileURLToPath(new URL("./filter-script.ts", import.meta.url))],
    outfile,
    bundle: true,
    metafile: true,
    format: "cjs",
    target: "es2023",
    external: ["howdah:pipe"],
    logLevel: "warning",
  });
  return metafile;
}
