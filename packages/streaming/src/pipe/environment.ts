import type { Configuration } from "@howdah/hadoop/conf/configuration";
import { currentNames, defaults } from "@howdah/hadoop/conf/properties";
import { StreamProperty } from "../settings.ts";

/** A command's environment: every setting, under its current name and its older one, and then `-cmdenv`. */
export function environmentOf(conf: Configuration): Record<string, string> {
  const limit = conf.getInt(StreamProperty.truncateLimit, -1);
  const settings = [...defaults.keys(), ...currentNames.keys(), ...conf.values.keys()].flatMap((name) => {
    const value = conf.get(name);
    return value === undefined
      ? []
      : [[name.replace(/[^A-Za-z0-9]/g, "_"), limit < 0 ? value : value.slice(0, limit)]];
  });
  const added = [...conf.get(StreamProperty.environment, "").matchAll(/([^ =]+)=([^ ]*)/g)];
  return Object.fromEntries([...settings, ...added.map((match) => match.slice(1)), ["TMPDIR", "/tmp"]]);
}
