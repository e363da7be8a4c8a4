import {
  type MirrorModel,
  TypeScriptWorker,
  ts,
} from "monaco-editor/languages/features/typescript/ts.worker";
import type {
  CodeFixAction,
  CompletionEntry,
  CompletionEntryDetails,
  Diagnostic,
  FormatCodeSettings,
  RenameInfo,
  RenameLocation,
  TextChange,
  UserPreferences,
} from "typescript";
import { findFullWidth } from "./full-width.ts";
import { API_ROOT } from "./program-settings.ts";

const { typescript } = ts;

const FORMAT: FormatCodeSettings = {
  ...typescript.getDefaultFormatCodeSettings("\n"),
  indentSize: 2,
  tabSize: 2,
};

const PREFERENCES: UserPreferences = {
  includeCompletionsForModuleExports: true,
  includeCompletionsWithInsertText: true,
  // Makes TypeScript work out each suggestion's module at once.
  allowIncompleteCompletions: true,
  quotePreference: "double",
};

export interface Finding {
  start: number;
  length: number;
  code: number;
  message: string;
}

function toFinding({ start = 0, length = 1, code, messageText }: Diagnostic): Finding {
  return { start, length, code, message: typescript.flattenDiagnosticMessageText(messageText, "\n") };
}

/** Monaco's worker, with what it lacks: auto-import, a whole check of a file, and renames that keep meaning. */
export class ProgramWorker extends TypeScriptWorker {
  /** By plain name: an import names a file as it is written, so TypeScript must never see an encoded URI. */
  private models = new Map<string, MirrorModel>();
  private projectVersion = "";

  /** Call before each request. Monaco's worker would search all files for each file, several times over. */
  takeStock(): void {
    this.models = new Map(this._ctx.getMirrorModels().map((model) => [model.uri.toString(true), model]));
    this.projectVersion = [...this.models].map(([name, { version }]) => `${name}:${version}`).join();
  }

  plainName(fileName: string): string {
    return [...this.models].find(([, { uri }]) => uri.toString() === fileName)?.[0] ?? fileName;
  }

  getProjectVersion(): string {
    return this.projectVersion;
  }

  protected override _getModel(fileName: string): MirrorModel | undefined {
    return this.models.get(fileName);
  }

  override getScriptFileNames(): string[] {
    const projectFiles = [...this.models.keys()].filter((name) => name.startsWith("file:///projects/"));
    return [...projectFiles, ...Object.keys(this.getExtraLibs())];
  }

  async check(fileName: string): Promise<{ findings: Finding[]; fullWidth: number[] }> {
    const service = this.getLanguageService();
    const errors = [
      ...service.getSyntacticDiagnostics(fileName),
      ...service.getSemanticDiagnostics(fileName),
    ];
    return {
      findings: errors.map(toFinding),
      fullWidth: findFullWidth(typescript, service.getProgram()!.getSourceFile(fileName)!.text),
    };
  }

  async complete(
    fileName: string,
    offset: number,
  ): Promise<{ entries: CompletionEntry[]; isIncomplete: boolean; isStatement: boolean }> {
    const found = this.getLanguageService().getCompletionsAtPosition(fileName, offset, PREFERENCES);
    // The API's own files export more than its two modules do.
    const isOffered = ({ data, source }: CompletionEntry): boolean =>
      !data?.fileName?.startsWith(API_ROOT) || /^hadoop\b/.test(source!);
    const entries = found?.entries.filter(isOffered) ?? [];
    return { entries, isIncomplete: !!found?.isIncomplete, isStatement: !!found?.isGlobalCompletion };
  }

  async describeCompletion(
    fileName: string,
    offset: number,
    { name, source, data }: CompletionEntry,
  ): Promise<CompletionEntryDetails | undefined> {
    return this.getLanguageService().getCompletionEntryDetails(
      fileName,
      offset,
      name,
      FORMAT,
      source,
      PREFERENCES,
      data,
    );
  }

  /** The change that imports those of `names` that the file does not have yet. */
  async importFromHadoop(fileName: string, names: string[]): Promise<TextChange[]> {
    const program = this.getLanguageService().getProgram()!;
    const source = program.getSourceFile(fileName)!;
    const missing = names.filter(
      (name) => !program.getTypeChecker().resolveName(name, source, typescript.SymbolFlags.All, true),
    );
    if (missing.length === 0) return [];
    const bindings = source.statements
      .filter(typescript.isImportDeclaration)
      .find(({ moduleSpecifier }) => /^.hadoop.$/.test(moduleSpecifier.getText()))
      ?.importClause?.namedBindings;
    const last = bindings && typescript.isNamedImports(bindings) ? bindings.elements.at(-1) : undefined;
    const newText = last ? `, ${missing.join(", ")}` : `import { ${missing.join(", ")} } from "hadoop";\n`;
    return [{ span: { start: last?.end ?? 0, length: 0 }, newText }];
  }

  async getCodeFixesAtPosition(
    fileName: string,
    start: number,
    end: number,
    codes: number[],
  ): Promise<CodeFixAction[]> {
    // Monaco applies every change of a fix to the file in hand, whichever file it is meant for.
    return this.getLanguageService()
      .getCodeFixesAtPosition(fileName, start, end, codes, FORMAT, PREFERENCES)
      .filter(({ changes }) => changes.every((change) => change.fileName === fileName))
      .filter(({ description }) => !description.includes("../hadoop/"));
  }

  async getFormattingEditsForRange(fileName: string, start: number, end: number): Promise<TextChange[]> {
    return this.getLanguageService().getFormattingEditsForRange(fileName, start, end, FORMAT);
  }

  async planRename(
    fileName: string,
    offset: number,
  ): Promise<{ info: RenameInfo; places: readonly RenameLocation[] }> {
    const service = this.getLanguageService();
    const info = service.getRenameInfo(fileName, offset, { allowRenameOfImportPath: false });
    // From a use of an imported name, rename the export too, as Eclipse would, rather than make an alias.
    const [definition] = service.getDefinitionAtPosition(fileName, offset) ?? [];
    const isImported =
      info.canRename && definition?.name === info.displayName && definition.fileName !== fileName;
    const [file, start] = isImported ? [definition.fileName, definition.textSpan.start] : [fileName, offset];
    const places = service.findRenameLocations(file, start, false, false, {
      providePrefixAndSuffixTextForRename: true,
    });
    return { info, places: places ?? [] };
  }
}
