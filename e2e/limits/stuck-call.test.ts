import { CallFinder } from "@howdah/engine/observe/step/call-finder";
import { stepHooks } from "@howdah/engine/observe/step/step-hooks";
import { stepLimits } from "@howdah/protocol/steps";
import { vi } from "vitest";
import { testBothSides, times } from "./both-sides.ts";

// The finder takes `Date.now` as it loads, before a program can replace it.
const clock = vi.hoisted(() => vi.spyOn(Date, "now"));

/** A call of `map` that loops for so long, with no breakpoint in it. */
function loop(durationMs: number): void {
  const finder = new CallFinder({ kind: "find-call", sites: [], stuckSeconds: stepLimits.stuckSeconds });
  const abort = () => {
    throw new Error(finder.report()?.reason);
  };
  const map = () => {
    for (const nowMs of [0, durationMs]) {
      clock.mockReturnValue(nowMs);
      times(5000, () => stepHooks.step(0, 0, () => []));
    }
  };
  finder.begin({ task: { kind: "map", index: 0 }, abort });
  try {
    finder.mapper({ map }, {}).map(0, "");
  } finally {
    clock.mockReset();
  }
}

testBothSides(() => {}, [["milliseconds of a stepped call without input", 4000, /stuck/, loop]]);
