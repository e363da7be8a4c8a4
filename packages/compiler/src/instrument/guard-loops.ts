import type { Loop, Node } from "@babel/types";
import { childrenOf } from "../check-syntax-tree.ts";
import { isLoop } from "../review/nodes.ts";
import { type Insertion, type Instrument, inBlock, WATCH } from "./instrument.ts";

/** The loop that a statement is, under its labels. */
export function loopOf(node: Node): Loop | undefined {
  if (node.type === "LabeledStatement") return loopOf(node.body);
  return isLoop(node) ? (node as Loop) : undefined;
}

/**
 * Makes a loop throw once it has run for this long. The watchdog kills from outside and cannot name a
 * line. Each loop has a clock of its own, so the short loops inside an endless one are not blamed.
 * Its first `freeRounds` rounds may take any time.
 */
export function guardLoops(seconds: number, freeRounds: number): Instrument {
  return (_file, program) => {
    const insertions: Insertion[] = [];
    function visit(node: Node): void {
      const loop = loopOf(node);
      if (loop) {
        // The check stands in the body, which may start on another line than the loop does.
        const check = `()=>++$howdahRounds>${freeRounds}&&${WATCH}.checkLoop($howdahSince,${seconds})`;
        insertions.push(
          ...inBlock(node, `let $howdahRounds=0,$howdahSince=${WATCH}.now(),$howdahCheck=${check}`),
          ...inBlock(loop.body, "$howdahCheck()"),
        );
      }
      for (const child of childrenOf(loop ?? node)) visit(child);
    }
    visit(program);
    return insertions;
  };
}
