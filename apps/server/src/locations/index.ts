import * as routes from "@howdah/protocol/locations";
import { Changes } from "../changes.ts";
import type { FeatureContext } from "../feature.ts";
import { followValue } from "../socket/follow.ts";
import { allLocations, deleteLocation, insertLocation, updateLocation } from "./location-store.ts";
import { settingsOfSite } from "./site-settings.ts";
import { testConnection } from "./test-connection.ts";

export function locationsFeature({ api, hub, folder, locations, onClose }: FeatureContext): void {
  const { watch, tell: announce } = new Changes();
  // `howdah location` changes them from another process.
  onClose(folder.watch(announce));

  api.handle(routes.listLocations, () => allLocations(folder));
  api.handle(routes.addLocation, ({ body }) => {
    insertLocation(folder, body);
    announce();
  });
  api.handle(routes.changeLocation, ({ body }) => {
    updateLocation(folder, body);
    announce();
  });
  api.handle(routes.removeLocation, ({ params }) => {
    deleteLocation(folder, params.location);
    announce();
  });
  api.handle(routes.testLocation, ({ body }) => testConnection(body));
  api.handle(routes.readSiteFiles, ({ body }) => settingsOfSite(body.files));

  hub.serve(routes.locationsTopic, (call) => followValue(call, [watch], () => locations.seenBy(call.user)));
}
