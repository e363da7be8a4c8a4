import type { FeatureContext } from "../feature.ts";

export function terminalFeature(_context: FeatureContext): void {}
