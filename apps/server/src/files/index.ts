import type { FeatureContext } from "../feature.ts";

export function filesFeature(_context: FeatureContext): void {}
