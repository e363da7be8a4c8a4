// Where one path has to say which location it is on, a cluster's starts with its name and a colon:
// `/lab:/user/howdah-s001/input`. HDFS allows no colon in a name, so this cannot be mistaken.

export const BUILT_IN_LOCATION = "built-in";

const LOCATED = /^\/([^/:]+):(\/.*)?$/s;

export function locatedPath(location: string, path: string): string {
  return location === BUILT_IN_LOCATION ? path : `/${location}:${path === "/" ? "" : path}`;
}

export function locationOf(located: string): string {
  return LOCATED.exec(located)?.[1] ?? BUILT_IN_LOCATION;
}

/** The path as its own location knows it. */
export function plainPath(located: string): string {
  const match = LOCATED.exec(located);
  return match ? (match[2] ?? "/") : located;
}
