import type { FeatureContext } from "../feature.ts";

export function runsFeature(_context: FeatureContext): void {}
