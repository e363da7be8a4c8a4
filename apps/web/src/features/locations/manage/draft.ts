import { LocationSettings } from "@howdah/protocol/location-settings";
import { parseSettings, settingsText } from "../../runs/launch/arguments.ts";

export type Field = keyof LocationSettings;
/** A location's settings as they are typed. */
export type Draft = Partial<Record<Field, string>>;

const wordsOf = (text = ""): string[] => text.match(/[^\s,，]+/g) ?? [];

/** Has only the fields that `settings` has. */
export function draftOf(settings: Partial<LocationSettings>): Draft {
  const texts = Object.entries(settings).map(([field, value]) => {
    if (Array.isArray(value)) return [field, value.join(field === "allowedHosts" ? "\n" : ", ")];
    if (typeof value !== "object") return [field, value];
    // A classpath in a site file often runs over several lines.
    const pairs = Object.entries(value).map(([name, text]) => [name, text.replace(/\s*\n\s*/g, " ")]);
    return [field, settingsText(Object.fromEntries(pairs))];
  });
  return Object.fromEntries(texts.filter(([, text]) => text));
}

/** Gives the settings, or the first field that is wrong. */
export function settingsOf(draft: Draft): LocationSettings | Field {
  const pairsOf = (text = ""): Record<string, string> | null => {
    const { settings, badLine } = parseSettings(text);
    return badLine === undefined ? settings : null;
  };
  const { data, error } = LocationSettings.safeParse({
    ...Object.fromEntries(Object.entries(draft).map(([field, text]) => [field, text.trim() || undefined])),
    webHdfs: wordsOf(draft.webHdfs),
    resourceManager: wordsOf(draft.resourceManager),
    allowedHosts: wordsOf(draft.allowedHosts),
    hostMap: pairsOf(draft.hostMap),
    jobSettings: pairsOf(draft.jobSettings),
  });
  return data ?? (error.issues[0]!.path[0] as Field);
}
