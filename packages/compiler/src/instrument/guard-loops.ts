import type { Loop, Node } from "@babel/types";
import { childrenOf } from "../check-syntax-tree.ts";
import { type Insertion, type Instrument, inBlock, WATCH } from "./instrument.ts";

const LOOPS = new Set([
  "ForStatement",
  "ForInStatement",
  "ForOfStatement",
  "WhileStatement",
  "DoWhileStatement",
]);

/** The loop that a statement is, under its labels. */
export function loopOf(node: Node): Loop | undefined {
  if (node.type === "LabeledStatement") return loopOf(node.body);
  return LOOPS.has(node.type) ? (node as Loop) : undefined;
}

/**
 * Makes a loop throw once it has run for this long. The watchdog kills from outside and cannot name a
 * line. Each loop has a clock of its own, so the short loops inside an endless one are not blamed.
 */
export function guardLoops(seconds: number): Instrument {
  return (_file, program) => {
    const insertions: Insertion[] = [];
    function visit(node: Node): void {
      const loop = loopOf(node);
      if (loop) {
        // The check stands in the body, which may start on another line than the loop does.
        const check = `()=>${WATCH}.checkLoop($howdahSince,${seconds})`;
        insertions.push(
          ...inBlock(node, `const $howdahSince=${WATCH}.now(),$howdahCheck=${check}`),
          ...inBlock(loop.body, "$howdahCheck()"),
        );
      }
      for (const child of childrenOf(loop ?? node)) visit(child);
    }
    visit(program);
    return insertions;
  };
}
