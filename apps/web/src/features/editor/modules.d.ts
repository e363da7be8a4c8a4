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
  export class TypeScriptWorker {
    constructor(context: unknown, createData: unknown);
    protected _ctx: { getMirrorModels(): { uri: { toString(skipEncoding?: boolean): string } }[] };
    getLanguageService(): typescript.LanguageService;
    getScriptFileNames(): string[];
    getScriptText(fileName: string): Promise<string | undefined>;
  }
  export function initialize(create: (context: unknown, createData: unknown) => object): void;
}
