import { IllegalArgumentException } from "../errors.ts";
import type { Configuration } from "./configuration.ts";
import { Property } from "./properties.ts";

/** @internal */
export function takeGenericOptions(args: readonly string[]): {
  settings: Record<string, string>;
  remaining: string[];
} {
  const settings = new Map<string, string>();
  const remaining: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index]!;
    if (arg === "-files") {
      const files = args[++index];
      if (files === undefined)
        throw new IllegalArgumentException("-files needs a list, as in -files a.txt,b.txt");
      const earlier = settings.get(Property.localCacheFiles);
      settings.set(Property.localCacheFiles, earlier ? `${earlier},${files}` : files);
    } else if (arg === "-D" || /^-D[^=]+=/.test(arg)) {
      const setting = arg === "-D" ? (args[++index] ?? "") : arg.slice(2);
      const equals = setting.indexOf("=");
      if (equals < 1) throw new IllegalArgumentException(`-D needs name=value, but got "${setting}"`);
      settings.set(setting.slice(0, equals), setting.slice(equals + 1));
    } else {
      remaining.push(arg);
    }
  }
  return { settings: Object.fromEntries(settings), remaining };
}

/** Takes `-D` and `-files` off `args` into `conf`, as is already done for `main`. */
export class GenericOptionsParser {
  readonly #remaining: string[];

  constructor(conf: Configuration, args: string[]) {
    const { settings, remaining } = takeGenericOptions(args);
    conf.setAll(settings);
    this.#remaining = remaining;
  }

  /** The arguments that are the program's own. */
  getRemainingArgs(): string[] {
    return this.#remaining;
  }
}
