import { createInstance } from "i18next";
import { language } from "./language.ts";

type Table = Record<string, string>;
type KeyOf<English> = keyof English extends infer Key extends string
  ? Key extends `${infer Base}_${"one" | "other"}`
    ? Base
    : Key
  : never;
type Placeholders<Text> = Text extends `${string}{{${infer Inner}}}${infer Rest}`
  ? (Inner extends `${infer Name},${string}` ? Name : Inner) | Placeholders<Rest>
  : never;
type Needed<English extends Table, Key extends string> = Key extends keyof English
  ? Placeholders<English[Key]>
  : "count" | Placeholders<English[`${Key}_other`]>;
type Values = Record<string, string | number>;

export interface Strings<English extends Table> extends Lookup {
  <Key extends KeyOf<English>>(
    key: Key,
    ...values: [Needed<English, Key>] extends [never]
      ? [values?: Values]
      : [values: Record<Needed<English, Key>, string | number>]
  ): string;
}

export interface Lookup {
  /** For keys that arrive as data, such as error codes. */
  lookUp(key: string, values?: Values): string | undefined;
}

/**
 * A feature's strings, in i18next's notation: `{{name}}`, `{{count, number}}`, `key_one` and `key_other`.
 * Chinese has no `_one` forms. A missing translation or placeholder value fails the type check.
 */
export function defineStrings<const English extends Table>(
  english: English,
  chinese: NoInfer<Record<Exclude<keyof English, `${string}_one`>, string>>,
): Strings<English> {
  const i18n = createInstance();
  i18n.init({
    lng: language,
    resources: { en: { translation: english }, "zh-TW": { translation: chinese } },
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    // React escapes what it renders.
    interpolation: { escapeValue: false },
  });
  const options = (values?: Values) => ({ replace: values, count: values?.count as number | undefined });
  const translate = (key: string, values?: Values): string => i18n.t(key, options(values));
  return Object.assign(translate, {
    lookUp: (key: string, values?: Values) =>
      i18n.exists(key, options(values)) ? translate(key, values) : undefined,
  }) as Strings<English>;
}
