import { initialize, ts } from "monaco-editor/languages/features/typescript/ts.worker";
import chineseMessages from "typescript/lib/zh-tw/diagnosticMessages.generated.json";
import { ProgramWorker } from "./program-worker.ts";

// The page names the worker after its language.
if (self.name === "zh-TW") ts.typescript.setLocalizedDiagnosticMessages(chineseMessages);

/** Monaco's calls name a file by its encoded URI, as their first argument. */
function withPlainNames(worker: ProgramWorker): ProgramWorker {
  return new Proxy(worker, {
    get(target, name) {
      const member = Reflect.get(target, name);
      if (typeof member !== "function") return member;
      return (first: string, ...rest: unknown[]) => {
        target.takeStock();
        return member.call(target, target.plainName(first), ...rest);
      };
    },
  });
}

self.onmessage = () =>
  initialize((context, createData) => withPlainNames(new ProgramWorker(context, createData)));
