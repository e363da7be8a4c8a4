import { editor } from "monaco-editor/editor";
import editorWorkerUrl from "monaco-editor/editor/editor.worker?worker&url";
import { language } from "../../../i18n/language.ts";
import typeScriptWorkerUrl from "../language/worker-main.ts?worker&url";

const RETRY_DELAY_MS = 2000;

/** Monaco never asks twice for a worker, so its script must be in the browser's cache before it starts. */
async function download(url: string): Promise<void> {
  const isComplete = (response: Response): Promise<boolean> => response.blob().then(() => response.ok);
  while (
    !(await fetch(url)
      .then(isComplete)
      .catch(() => false))
  ) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY_MS));
  }
}

export function provideWorkers(): void {
  // Typing needs no worker, so the largest download of all waits until the editor is on the screen.
  const editorShown = new Promise((resolve) => {
    editor.onDidCreateEditor(() => requestAnimationFrame(() => setTimeout(resolve)));
    // With no file open, the problems list still wants its check.
    setTimeout(resolve, 2000);
  });
  self.MonacoEnvironment = {
    async getWorker(_id, label) {
      const url = label === "typescript" ? typeScriptWorkerUrl : editorWorkerUrl;
      await editorShown;
      await download(url);
      return new Worker(url, { type: "module", name: language });
    },
  };
}
