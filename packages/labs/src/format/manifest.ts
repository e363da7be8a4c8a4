import { LabKind, labLimits } from "@howdah/protocol/labs";
import type { Localized } from "@howdah/protocol/localized";
import { split } from "shlex";
import { z } from "zod";
import zhTW from "zod/v4/locales/zh-TW.js";
import { parseJson } from "./json-text.ts";
import { invalidFile } from "./lab-error.ts";

/** The schema's own refusals, by the id that it gives as their message. */
const RULES: Record<string, Localized> = {
  "one-line": { en: "must be one line of text", "zh-TW": "必須是單行文字" },
  "no-text": {
    en: "needs a text, or one for en or zh-TW",
    "zh-TW": "必須是一段文字，或至少提供 en 或 zh-TW 其中之一",
  },
  "relative-path": { en: "must be a relative path without spaces", "zh-TW": "必須是不含空白的相對路徑" },
  "open-quote": { en: "has a quote that is not closed", "zh-TW": "有引號沒有成對" },
  "input-name": { en: "must be visible/NAME or hidden/NAME", "zh-TW": "必須是 visible/名稱 或 hidden/名稱" },
};

const Line = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .regex(/^[^\p{Cc}\p{Surrogate}]*$/u, "one-line");

/** One text, or one for each language. A language that is left out gets the other's. */
const Translated = z.preprocess(
  (value) => (typeof value === "string" ? { en: value } : (value ?? {})),
  z
    .strictObject({ en: Line.optional(), "zh-TW": Line.optional() })
    .refine((texts) => texts.en ?? texts["zh-TW"], "no-text")
    .transform(({ en, "zh-TW": chinese }) => ({ en: (en ?? chinese)!, "zh-TW": (chinese ?? en)! })),
);

const RelativePath = z
  .string()
  .max(200)
  .regex(/^(?!(.*\/)?\.\.?(\/|$))[\p{L}\p{N}_.-]+(\/[\p{L}\p{N}_.-]+)*$/u, "relative-path");

const Arguments = z
  .string()
  .max(4096)
  .refine((text) => {
    try {
      return split(text);
    } catch {
      return false;
    }
  }, "open-quote");

const Points = z.number().min(0).max(1000);

/** `lab.json`. An unknown name is refused, since a misspelt rule would otherwise be ignored in silence. */
const Manifest = z.strictObject({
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
      listSeparator: z.string().min(1).max(10).optional(),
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
      z.string().regex(/^(visible|hidden)\/[^/]{1,200}$/, "input-name"),
      z.strictObject({ points: Points.optional(), arguments: Arguments.optional() }),
    )
    .default({}),
});
export type Manifest = z.infer<typeof Manifest>;

/** Throws a LabError that names the first thing wrong. */
export function parseManifest(text: string): Manifest {
  const json = parseJson("lab.json", text);
  const { data, error } = Manifest.safeParse(json);
  if (data) return data;
  const chinese = Manifest.safeParse(json, { error: zhTW().localeError }).error!;
  throw invalidFile("lab.json", { en: firstIssue(error, "en"), "zh-TW": firstIssue(chinese, "zh-TW") });
}

function firstIssue({ issues }: z.ZodError, language: keyof Localized): string {
  const issue = issues[0]!;
  const { message } = issue.code === "invalid_key" ? issue.issues[0]! : issue;
  const words = RULES[message]?.[language] ?? message;
  return issue.path.length > 0 ? `${issue.path.join(".")}: ${words}` : words;
}
