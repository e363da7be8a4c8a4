/** A Map's keys and values in turn, from FIRST_PLACE on. The place before them is the Map's own. */
export type Entries = unknown[];

export const FIRST_PLACE = 1;

export interface MapAccess {
  /** To be read at once, and not changed. */
  entriesOf(map: Map<unknown, unknown>): Readonly<Entries>;
  /** May keep the array. Of keys that come twice, the last value counts. */
  mapOf(entries: Entries): Map<unknown, unknown>;
}

export const ANY_MAP_ACCESS: MapAccess = {
  entriesOf(map) {
    const entries: Entries = [undefined];
    for (const [key, value] of map) entries.push(key, value);
    return entries;
  },
  mapOf(entries) {
    const map = new Map();
    for (let place = FIRST_PLACE; place < entries.length; place += 2)
      map.set(entries[place], entries[place + 1]);
    return map;
  },
};

/** How the codecs take Maps apart and make them. The sandbox, whose Maps hold such arrays, has its own way. */
export const mapAccess: MapAccess = { ...ANY_MAP_ACCESS };
