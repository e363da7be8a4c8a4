import type { Advice } from "@howdah/protocol/diagnoses/advice";
import type { ModuleIndex } from "./module-index.ts";
import { nameOf, receiverOf } from "./nodes.ts";

/** `\s` and its like, or a class of characters that is negated, has a range or repeats. `[name]` may be plain text. */
const PATTERN = /\\[sSwWdD](?![a-zA-Z])|\[\^.+\]|\[.*(a-z|A-Z|0-9).*\]|\[.+\]\+$/;
/** Only where they separate: a replacement of `\t` or `\|` may be meant to undo an escape. */
const SEPARATOR = /^(\\[|.t]|\[[^\w\]]+\]|[ \t]\+)$/;

/** A string that Java's `split` or `replaceAll` takes for a regular expression, and JavaScript's does not. */
export function* javaPatterns(module: ModuleIndex): Generator<Advice> {
  for (const call of module.all("CallExpression")) {
    const method = nameOf(call);
    const [text] = call.arguments;
    if (!receiverOf(call) || text?.type !== "StringLiteral") continue;
    const isSplit = method === "split";
    if (!isSplit && method !== "replaceAll") continue;
    if (!PATTERN.test(text.value) && !(isSplit && SEPARATOR.test(text.value))) continue;
    const source = text.value.replace(/\\.|[/\t\n\r]/g, (part) =>
      part === "/" ? "\\/" : part.length > 1 ? part : JSON.stringify(part).slice(1, -1),
    );
    yield module.advice("pattern-as-text", text, { method, pattern: `/${source}/${isSplit ? "" : "g"}` });
  }
}
