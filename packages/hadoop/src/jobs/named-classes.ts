import type { Configuration } from "../conf/configuration.ts";
import { CLASS_SETTINGS } from "../conf/properties.ts";
import { InvalidJobConfException } from "../errors.ts";
import type { JobClasses } from "./job-classes.ts";

/** Hadoop would load such a class. One that the program sets takes its place there too. */
export function refuseNamedClasses(conf: Configuration): void {
  for (const [role, settings] of Object.entries(CLASS_SETTINGS)) {
    const name = Object.values(settings).find((each) => conf.get(each));
    if (name === undefined || conf.classes[role as keyof JobClasses] !== undefined) continue;
    throw new InvalidJobConfException(
      `${name} is ${conf.get(name)}, but Howdah cannot load a class by its name. Set the class on the job, in main.`,
    ).diagnosed("invalid-job");
  }
}
