import { type editor, languages, Range } from "monaco-editor/editor";
import type { CompletionEntry, SymbolDisplayPart, TextChange } from "typescript";
import { languageService, rangeOf } from "./language-service.ts";
import { SNIPPETS, type Snippet } from "./snippets.ts";

type Details = Partial<languages.CompletionItem>;

interface Suggestion extends languages.CompletionItem {
  details(): Promise<Details>;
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

function snippetSuggestion({ name, description, body }: Snippet, range: Range): languages.CompletionItem {
  return {
    range,
    label: { label: name, description },
    kind: Kind.Snippet,
    sortText: "15",
    insertText: body.join("\n"),
    insertTextRules: languages.CompletionItemInsertTextRule.InsertAsSnippet,
  };
}

function toEdits(model: editor.ITextModel, changes: TextChange[] = []): editor.ISingleEditOperation[] {
  return changes.map(({ span, newText }) => ({ range: rangeOf(model, span), text: newText }));
}

async function entryDetails(
  model: editor.ITextModel,
  offset: number,
  entry: CompletionEntry,
): Promise<Details> {
  const details = await (await languageService()).describeCompletion(model.uri.toString(), offset, entry);
  const changes = details?.codeActions
    ?.flatMap((action) => action.changes)
    .flatMap((change) => change.textChanges);
  return {
    detail: joined(details?.displayParts),
    documentation: { value: joined(details?.documentation) },
    additionalTextEdits: toEdits(model, changes),
  };
}

async function snippetDetails(model: editor.ITextModel, { imports }: Snippet): Promise<Details> {
  const changes = await (await languageService()).importFromHadoop(model.uri.toString(), imports);
  return { additionalTextEdits: toEdits(model, changes) };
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
          details: () => entryDetails(model, offset, entry),
        }),
      );
      if (isStatement)
        suggestions.push(
          ...SNIPPETS.map((snippet) => ({
            ...snippetSuggestion(snippet, range),
            details: () => snippetDetails(model, snippet),
          })),
        );
      return { suggestions, incomplete: isIncomplete };
    },

    resolveCompletionItem: async (suggestion: Suggestion) => ({
      ...suggestion,
      ...(await suggestion.details()),
    }),
  });
}
