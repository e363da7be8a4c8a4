declare module "virtual:hadoop-api" {
  export const declarations: Record<string, string>;
  export const reference: import("./api.ts").ApiEntry[];
}

// Monaco ships no types for the inside of its TypeScript worker.
declare module "monaco-editor/languages/features/typescript/ts.worker" {
  import type * as typescript from "typescript";

  export const ts: {
    typescript: typeof typescript & {
      setLocalizedDiagnosticMessages(messages: Record<string, string>): void;
    };
  };
  export interface MirrorModel {
    uri: { toString(skipEncoding?: boolean): string };
    version: number;
  }
  export class TypeScriptWorker {
    constructor(context: unknown, createData: unknown);
    protected _ctx: { getMirrorModels(): MirrorModel[] };
    protected _getModel(fileName: string): MirrorModel | undefined;
    getExtraLibs(): object;
    getLanguageService(): typescript.LanguageService;
    getScriptFileNames(): string[];
    getScriptText(fileName: string): Promise<string | undefined>;
  }
  export function initialize(create: (context: unknown, createData: unknown) => object): void;
}

declare module "monaco-editor/languages/features/typescript/tsMode" {
  import type { languages, Uri } from "monaco-editor/editor";

  type WorkerFor = (...resources: Uri[]) => Promise<unknown>;
  type Adapter<Provider> = new (worker: WorkerFor) => Provider;
  type LibraryAdapter<Provider> = new (libraries: object, worker: WorkerFor) => Provider;

  export class WorkerManager<Worker> {
    constructor(language: string, defaults: object);
    getLanguageServiceWorker(...resources: Uri[]): Promise<Worker>;
  }
  export const LibFiles: Adapter<object>;
  export const QuickInfoAdapter: Adapter<languages.HoverProvider>;
  export const SignatureHelpAdapter: Adapter<languages.SignatureHelpProvider>;
  export const DocumentHighlightAdapter: Adapter<languages.DocumentHighlightProvider>;
  export const OutlineAdapter: Adapter<languages.DocumentSymbolProvider>;
  export const FormatAdapter: Adapter<languages.DocumentRangeFormattingEditProvider>;
  export const CodeActionAdaptor: Adapter<languages.CodeActionProvider>;
  export const DefinitionAdapter: LibraryAdapter<languages.DefinitionProvider>;
  export const ReferenceAdapter: LibraryAdapter<languages.ReferenceProvider>;
}

declare module "monaco-editor/languages/definitions/*" {
  import type { languages } from "monaco-editor/editor";

  export const conf: languages.LanguageConfiguration;
  export const language: languages.IMonarchLanguage;
}
