import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import type { LocationSettings } from "@howdah/protocol/location-settings";
import type { DataFolder } from "@howdah/storage";
import { ApiError } from "../http/api-error.ts";

export function allLocations({ sql }: DataFolder): LocationSettings[] {
  return sql<string>("SELECT settings_json FROM locations ORDER BY name")
    .pluck()
    .all()
    .map((json) => JSON.parse(json));
}

/** As stored, so that a change can be told by comparing. */
export function settingsJsonOf(folder: DataFolder, name: string): string {
  const json = folder
    .sql<string>("SELECT settings_json FROM locations WHERE name = ? COLLATE BINARY")
    .pluck()
    .get(name);
  if (json) return json;
  const names = [BUILT_IN_LOCATION, ...allLocations(folder).map((location) => location.name)].join(", ");
  const message = `There is no location "${name}". The locations are: ${names}.`;
  throw new ApiError(404, "location-not-found", message, { name });
}

export function insertLocation({ sql }: DataFolder, settings: LocationSettings): void {
  const { name } = settings;
  if (sql("INSERT OR IGNORE INTO locations VALUES (?, ?)").run(name, JSON.stringify(settings)).changes === 0)
    throw new ApiError(409, "location-exists", `There is a location "${name}" already.`, { name });
}

export function updateLocation(folder: DataFolder, settings: LocationSettings): void {
  settingsJsonOf(folder, settings.name);
  folder
    .sql("UPDATE locations SET settings_json = ? WHERE name = ?")
    .run(JSON.stringify(settings), settings.name);
}

export function deleteLocation(folder: DataFolder, name: string): void {
  settingsJsonOf(folder, name);
  folder.sql("DELETE FROM locations WHERE name = ?").run(name);
}
