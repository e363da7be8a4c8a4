import { z } from "zod";
import { BUILT_IN_LOCATION } from "./location-paths.ts";
import { LocationName } from "./location-settings.ts";

/** A file of the project, so that it travels with templates, exports and history. */
export const RUN_CONFIGURATIONS_FILE = "run.json";

export const RunConfiguration = z.object({
  name: z.string().min(1),
  /** Relative to the project. */
  program: z.string().min(1),
  /** As typed at a shell, with quotes around an argument that has spaces. */
  arguments: z.string().default(""),
  /** What `-D name=value` sets. */
  settings: z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean()]).pipe(z.coerce.string()))
    .default({}),
  slowMotion: z.boolean().optional(),
  location: LocationName.default(BUILT_IN_LOCATION),
});
export type RunConfiguration = z.infer<typeof RunConfiguration>;

export const RunConfigurationsFile = z.object({ configurations: z.array(RunConfiguration) });
