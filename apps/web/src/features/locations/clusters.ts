import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import { type ClusterLocation, locationsTopic } from "@howdah/protocol/locations";
import { create } from "zustand";
import { subscribe } from "../../api/socket.ts";
import { t } from "./strings.ts";

/** The locations besides the built-in one. */
export const useClusters = create((): { clusters: readonly ClusterLocation[] } => ({ clusters: [] }));

export function followClusters(): void {
  subscribe(locationsTopic, {
    params: () => ({}),
    onEvent: (clusters) => useClusters.setState({ clusters }),
  });
}

export function locationNames({ clusters } = useClusters.getState()): string[] {
  return [BUILT_IN_LOCATION, ...clusters.map(({ name }) => name)];
}

export function hasClusters(): boolean {
  return useClusters.getState().clusters.length > 0;
}

export function locationTitle(location: string): string {
  return location === BUILT_IN_LOCATION ? t("builtIn") : location;
}
