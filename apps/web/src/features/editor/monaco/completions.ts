import { type editor, languages, Range } from "monaco-editor/editor";
import type { CompletionEntry, SymbolDisplayPart } from "typescript";
import { languageService, rangeOf } from "./language-service.ts";
import { SNIPPETS, type Snippet } from "./snippets.ts";

interface Suggestion extends languages.CompletionItem {
  origin?: { model: editor.ITextModel; offset: number; entry: CompletionEntry };
}

const Kind = languages.CompletionItemKind;
const KINDS: Record<string, languages.CompletionItemKind> = {
  keyword: Kind.Keyword,
  class: Kind.Class,
  interface: Kind.Interface,
  type: Kind.Interface,
  enum: Kind.Enum,
  function: Kind.Function,
  method: Kind.Method,
  property: Kind.Field,
  getter: Kind.Field,
  module: Kind.Module,
  string: Kind.Constant,
};

function joined(parts: SymbolDisplayPart[] = []): string {
  return parts.map(({ text }) => text).join("");
}

function snippetSuggestion(
  { name, description, imports, body }: Snippet,
  entries: CompletionEntry[],
  range: Range,
): Suggestion {
  // TypeScript offers a name with a source only when the file does not have it yet.
  const missing = imports.filter((wanted) =>
    entries.some((entry) => entry.name === wanted && entry.source === "hadoop"),
  );
  const importLine = {
    range: new Range(1, 1, 1, 1),
    text: `import { ${missing.join(", ")} } from "hadoop";\n`,
  };
  return {
    range,
    label: { label: name, description },
    kind: Kind.Snippet,
    sortText: "15",
    insertText: body.join("\n"),
    insertTextRules: languages.CompletionItemInsertTextRule.InsertAsSnippet,
    additionalTextEdits: missing.length > 0 ? [importLine] : [],
  };
}

export function provideCompletions(): void {
  languages.registerCompletionItemProvider("typescript", {
    triggerCharacters: ["."],

    async provideCompletionItems(model, position) {
      const offset = model.getOffsetAt(position);
      const range = Range.fromPositions(
        position.with(undefined, model.getWordUntilPosition(position).startColumn),
        position,
      );
      const { entries, isIncomplete, isStatement } = await (await languageService()).complete(
        model.uri.toString(),
        offset,
      );
      if (model.isDisposed()) return undefined;
      const suggestions = entries.map(
        (entry): Suggestion => ({
          label: { label: entry.name, description: joined(entry.sourceDisplay) },
          kind: KINDS[entry.kind] ?? Kind.Variable,
          range: entry.replacementSpan ? rangeOf(model, entry.replacementSpan) : range,
          insertText: entry.insertText ?? entry.name,
          filterText: entry.filterText,
          // The older API has many of the same names; the newer one comes first.
          sortText: entry.sortText + (entry.source === "hadoop/mapred" ? "1" : ""),
          origin: { model, offset, entry },
        }),
      );
      if (isStatement)
        suggestions.push(...SNIPPETS.map((snippet) => snippetSuggestion(snippet, entries, range)));
      return { suggestions, incomplete: isIncomplete };
    },

    async resolveCompletionItem(suggestion: Suggestion) {
      if (!suggestion.origin) return suggestion;
      const { model, offset, entry } = suggestion.origin;
      const details = await (await languageService()).describeCompletion(model.uri.toString(), offset, entry);
      const changes = details?.codeActions
        ?.flatMap((action) => action.changes)
        .flatMap((change) => change.textChanges);
      return {
        ...suggestion,
        detail: joined(details?.displayParts),
        documentation: { value: joined(details?.documentation) },
        additionalTextEdits: changes?.map(({ span, newText }) => ({
          range: rangeOf(model, span),
          text: newText,
        })),
      };
    },
  });
}
