import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Route } from "@howdah/protocol/route";
import type { Topic } from "@howdah/protocol/socket";

export type Declaration = Route | Topic;

const PROTOCOL_PATH = fileURLToPath(new URL("../../../../../packages/protocol/src/", import.meta.url));

export function isRoute(declaration: Declaration): declaration is Route {
  return "method" in declaration;
}

/** By shape, and not by `access`, so that one which states no rule is found too. */
function isDeclaration(value: unknown): value is Declaration {
  const has = (...keys: string[]) => keys.every((key) => Object.hasOwn(value ?? {}, key));
  return has("method", "path") || has("name", "params", "event");
}

const modules = await Promise.all(
  readdirSync(PROTOCOL_PATH, { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map((file) => import(PROTOCOL_PATH + file)),
);

/** Every route and topic that the protocol exports, by the name of its export. */
export const declarations: [string, Declaration][] = modules
  .flatMap((exports) => Object.entries(exports))
  .filter((entry): entry is [string, Declaration] => isDeclaration(entry[1]));
