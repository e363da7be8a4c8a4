import { job } from "@howdah/jobs/testing/programs";

export type Texts = Record<string, string | Uint8Array>;

export function fileSet(texts: Texts) {
  return new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
}

/** Words that only the hidden input, its name and the solution's source have. */
export const SECRETS = /zebra|quokka|SOLUTION_SECRET/i;

/** A word count with one visible and one hidden input. */
export function wordCountLab(manifest: object = {}, more: Texts = {}): Texts {
  return {
    "lab.json": JSON.stringify({ title: "Word count", ...manifest }),
    "handout.md": "Count the words in `{{inputs}}`.\n",
    "hints.md": "Split the line.\n\n---\n\nAdd up the ones.\n",
    "starter/Main.ts": job({ map: "" }),
    "solution/Main.ts": `${job()} // SOLUTION_SECRET`,
    "visible/small.txt": "a b a\nc a b\n",
    "hidden/quokka.txt": "zebra a zebra\n",
    ...more,
  };
}
