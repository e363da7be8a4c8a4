import { PROGRAM_FILE } from "@howdah/server/runs/testing/test-runs";
import type { Locator, Page } from "@playwright/test";
import { openNewFiles } from "./editor.ts";
import type { HowdahProcess } from "./howdah-process.ts";

export function runButton(page: Page): Locator {
  return page.getByRole("button", { name: "Run on Hadoop" });
}

export function consoleLog(page: Page): Locator {
  return page.getByRole("log", { name: "Console" });
}

/** Beside the log: the run's problems and jobs. */
export function runSummary(page: Page): Locator {
  return page.getByRole("region", { name: "Jobs and problems of this run" });
}

/** Opens the program in the editor and runs it, on `input output` unless given other arguments. */
export async function runProgram(
  page: Page,
  howdah: HowdahProcess,
  source: string,
  args?: string,
): Promise<void> {
  await openNewFiles(page, howdah, { [PROGRAM_FILE]: source });
  if (args !== undefined) await page.getByRole("textbox", { name: "Arguments" }).fill(args);
  await runButton(page).click();
}
