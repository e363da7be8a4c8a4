import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.ts";
import { HowdahProcess } from "../browser/support/howdah-process.ts";
import { type Bench, type Figure, median } from "./figure.ts";

const LOADS = 5;
/** A new window goes on starting after it is handed over, and would take the cores from the page. */
const WINDOW_OPENS_MS = 1000;

// Runs in the page: the moment when the editor has drawn the student's code and holds the keyboard.
const WATCH_FOR_EDITOR = `window.editorReady = new Promise((resolve) => {
  const look = () => {
    const editor = document.activeElement?.closest(".monaco-editor");
    if (editor?.querySelector(".view-line")) resolve(performance.now());
    else requestAnimationFrame(look);
  };
  look();
})`;

/** A first visit, from an open window: an empty cache, over plain HTTP, where a browser accepts only gzip. */
async function loadOnce(browser: Browser, howdah: HowdahProcess): Promise<{ ms: number; bytes: number }> {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  await howdah.signIn(context);
  await context.addInitScript(WATCH_FOR_EDITOR);
  const page = await context.newPage();
  await page.waitForTimeout(WINDOW_OPENS_MS);
  await page.goto(howdah.url, { waitUntil: "commit" });
  const ms = await page.evaluate<number>("editorReady");
  await page.keyboard.insertText("// typed");
  await page.locator(".view-line", { hasText: "typed" }).waitFor();
  await page.keyboard.press("ControlOrMeta+z");
  // Each response that had been asked for by then counts in full.
  const bytes = await page.evaluate<number>(
    `performance.getEntries().filter((entry) => entry.startTime <= ${ms}).reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)`,
  );
  await context.close();
  return { ms, bytes };
}

export async function measure({ cli, scratch }: Bench): Promise<Figure[]> {
  const howdah = new HowdahProcess(join(scratch, "data"), cli);
  const browser = await chromium.launch(launchOptions());
  try {
    await howdah.start();
    const loads = [];
    for (let count = 0; count < LOADS; count++) loads.push(await loadOnce(browser, howdah));
    return [
      { name: "Cold load, until ready for typing", value: median(loads.map(({ ms }) => ms)), unit: "ms" },
      {
        name: "Cold load, fetched by then",
        value: Math.max(...loads.map(({ bytes }) => bytes)) / 1000,
        unit: "kB",
      },
    ];
  } finally {
    await browser.close();
    await howdah.stop();
  }
}
