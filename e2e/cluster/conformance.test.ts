import { test } from "vitest";
import { loadCases } from "../conformance/case.ts";
import { checkCase } from "../conformance/testing/check-case.ts";
import { emptyLocation } from "./testing/yarn-location.ts";

/** A job on YARN takes seconds, so the others run only with HOWDAH_ALL_CASES set. */
const USUAL_CASES = [
  "secondary-sort",
  "reduce-side-join",
  "map-side-join",
  "multiple-outputs",
  "map-only",
  "chained-jobs",
];

// The recorded answers name the home of `student`, so the cases take turns in it.
for (const spec of loadCases()) {
  if (!process.env.HOWDAH_ALL_CASES && !USUAL_CASES.includes(spec.name)) continue;
  test(`${spec.name}: ${spec.about}`, async () =>
    checkCase(spec, true, (await emptyLocation("student")).location));
}
