import { discardScratch, getScratch } from "@howdah/protocol/visits";
import type { FeatureContext } from "../feature.ts";

export function visitsFeature({ api, visits, onClose }: FeatureContext): void {
  onClose(() => visits.close());
  api.handle(getScratch, ({ user }) => ({ isInUse: visits.hasWritten(user) }));
  api.handle(discardScratch, ({ user }) => visits.discard(user));
}
