import type { Node } from "@babel/types";
import type { Advice } from "@howdah/protocol/diagnoses/advice";
import { checkSyntaxTree } from "../check-syntax-tree.ts";
import { limits } from "../limits.ts";
import { parseModule } from "../parse-module.ts";
import { SourceError } from "../problems.ts";
import { isTimeout, withWorkLimit } from "../time-limit.ts";
import { forInLoops } from "./for-in-loops.ts";
import { javaPatterns } from "./java-patterns.ts";
import { javaScriptTraps } from "./javascript-traps.ts";
import { mapperMistakes } from "./mapper-mistakes.ts";
import { methodNames } from "./method-names.ts";
import { ModuleIndex } from "./module-index.ts";
import { otherApiMethods } from "./other-api-methods.ts";
import { reducerMistakes } from "./reducer-mistakes.ts";
import { settingMistakes } from "./setting-mistakes.ts";
import { sharedVariables } from "./shared-variables.ts";
import { findStages } from "./stages.ts";

const CHECKS = [
  methodNames,
  otherApiMethods,
  mapperMistakes,
  reducerMistakes,
  settingMistakes,
  sharedVariables,
  javaScriptTraps,
  forInLoops,
  javaPatterns,
];
const MOST_ADVICE = 20;

/** The mistakes that show in modules' syntax trees. Where the source leaves a doubt, it says nothing. */
export function reviewModules(trees: ReadonlyMap<string, Node>): Advice[] {
  let most: Advice[] = [];
  try {
    withWorkLimit(limits.reviewMilliseconds, () => {
      // The work may start again, and then be stopped sooner than before.
      const found: Advice[] = [];
      for (const [file, tree] of trees) {
        if (tree.type !== "Program") continue;
        const module = new ModuleIndex(file, tree);
        const stages = findStages(module);
        for (const check of CHECKS) {
          for (const advice of check(module, stages)) if (found.push(advice) >= most.length) most = found;
        }
      }
      found.sort(
        ({ place: a }, { place: b }) =>
          Number(a!.file > b!.file) - Number(a!.file < b!.file) || a!.line - b!.line,
      );
    });
  } catch (error) {
    if (!isTimeout(error)) throw error;
  }
  return most.slice(0, MOST_ADVICE);
}

/** For an editor. A text that does not parse gets no advice. */
export function reviewSource(file: string, source: string): Advice[] {
  try {
    const tree = parseModule(file, source, limits.reviewMilliseconds);
    checkSyntaxTree(file, tree);
    return reviewModules(new Map([[file, tree]]));
  } catch (error) {
    if (error instanceof SourceError) return [];
    throw error;
  }
}
