import { z } from "zod";
import { Details, ProblemId, SourcePlace } from "../problem.ts";
import { AdviceId } from "./advice-id.ts";

/** A diagnosis that leaves the run's outcome as it is. With a problem's id, it foresees that problem. */
export const Advice = z.object({
  id: z.enum([...AdviceId.options, ...ProblemId.options]),
  /** The placeholders of its words. */
  details: Details,
  /** `length` is in UTF-16 units, and stays on the line. */
  place: SourcePlace.extend({ length: z.number().optional() }).optional(),
  /** The file or folder of HDFS where it shows. */
  path: z.string().optional(),
});
export type Advice = z.infer<typeof Advice>;
