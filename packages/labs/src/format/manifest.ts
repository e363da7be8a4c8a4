import { LabKind, labLimits } from "@howdah/protocol/labs";
import { split } from "shlex";
import { z } from "zod";

const Line = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .regex(/^[^\p{Cc}\p{Surrogate}]*$/u, "must be one line of text");

/** One text, or one for each language. A language that is left out gets the other's. */
const Translated = z.preprocess(
  (value) => (typeof value === "string" ? { en: value } : (value ?? {})),
  z
    .strictObject({ en: Line.optional(), "zh-TW": Line.optional() })
    .refine((texts) => texts.en ?? texts["zh-TW"], "needs a text, or one for en or zh-TW")
    .transform(({ en, "zh-TW": chinese }) => ({ en: (en ?? chinese)!, "zh-TW": (chinese ?? en)! })),
);

const RelativePath = z
  .string()
  .max(200)
  .regex(
    /^(?!(.*\/)?\.\.?(\/|$))[\p{L}\p{N}_.-]+(\/[\p{L}\p{N}_.-]+)*$/u,
    "must be a relative path without spaces",
  );

const Arguments = z
  .string()
  .max(4096)
  .refine((text) => {
    try {
      return split(text);
    } catch {
      return false;
    }
  }, "has a quote that is not closed");

const Points = z.number().min(0).max(1000);

/** `lab.json`. An unknown name is refused, since a misspelt rule would otherwise be ignored in silence. */
export const Manifest = z.strictObject({
  title: Translated,
  /** These two place it in the course's list. */
  kind: LabKind.default("lab"),
  order: z.number().default(0),
  program: z.string().min(1).max(1024).default("Main.ts"),
  /** The file to open first, if not the program. */
  open: z.string().max(1024).optional(),
  arguments: Arguments.default("{input} {output}"),
  /**
   * What is marked: the rows in the folder `output`; what `main` printed; every file of that folder, by
   * name; or that folder in the student's own HDFS, with no program run.
   */
  answer: z.enum(["rows", "printed", "files", "hdfs"]).default("rows"),
  output: RelativePath.default("output"),
  compare: z
    .strictObject({
      order: z.boolean().default(false),
      partFiles: z.boolean().default(false),
      listOrder: z.boolean().default(true),
      separator: z.string().min(1).max(10).default("\t"),
      tolerance: z.number().min(0).default(1e-6),
      relativeTolerance: z.number().min(0).max(1).default(1e-6),
    })
    .prefault({}),
  require: z
    .strictObject({
      job: z.boolean().default(false),
      shake: z.boolean().default(false),
      shuffleBytes: z.int().min(0).optional(),
      shuffleTimesSolution: z.number().min(1).optional(),
    })
    .prefault({}),
  /** Of each input. */
  points: Points.default(1),
  cpuSeconds: z.number().min(1).max(labLimits.cpuSeconds).default(10),
  /** By `visible/NAME` or `hidden/NAME`. One with `arguments` needs no files. */
  inputs: z
    .record(
      z.string().regex(/^(visible|hidden)\/[^/]{1,200}$/, "must be visible/NAME or hidden/NAME"),
      z.strictObject({ points: Points.optional(), arguments: Arguments.optional() }),
    )
    .default({}),
});
export type Manifest = z.infer<typeof Manifest>;
