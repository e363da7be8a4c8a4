import { languages } from "monaco-editor/editor";

const GRAMMARS = {
  python: () => import("monaco-editor/languages/definitions/python/python"),
  php: () => import("monaco-editor/languages/definitions/php/php"),
};

/** Colours and indentation for Streaming's scripts. A grammar is fetched when it is first needed. */
export function configureScriptLanguages(): void {
  for (const [id, load] of Object.entries(GRAMMARS)) {
    languages.register({ id });
    languages.registerTokensProviderFactory(id, { create: async () => (await load()).language });
    languages.onLanguageEncountered(id, async () =>
      languages.setLanguageConfiguration(id, (await load()).conf),
    );
  }
}
