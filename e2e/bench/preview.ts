import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.ts";
import { editorOf, openNewFiles } from "../browser/support/editor.ts";
import { HowdahProcess } from "../browser/support/howdah-process.ts";
import { type Bench, type Figure, median } from "./figure.ts";

const EDITS = 11;
/** Between two edits, as when someone reads the result before typing on. */
const READING_MS = 400;
const LINE = "I am a tiger you are also a tiger\n";
const LARGE_BYTES = 2 ** 27;

const PROGRAM = `import { Context, tokenize } from "hadoop";
export function map(offset: number, line: string, context: Context<string, number>) {
  for (const word of tokenize(line)) context.write(word + suffix, 1);
}
export function reduce(word: string, counts: number[], context: Context<string, number>) {
  context.write(word, counts.length);
}
const suffix = 0`;

/** Runs in the page: from the next key until a frame whose reduce column has `text` is painted. */
function timeNextKey(text: string): string {
  return `window.keyToPreview = new Promise((resolve) => {
    addEventListener("keydown", ({ timeStamp }) => {
      const look = () => {
        const shown = document.querySelector('.preview [data-stage="reduce"]')?.textContent ?? "";
        if (shown.includes(${JSON.stringify(text)})) setTimeout(() => resolve(performance.now() - timeStamp));
        else requestAnimationFrame(look);
      };
      requestAnimationFrame(look);
    }, { once: true, capture: true });
  }), undefined`;
}

/** Each key changes the program's last number, and so every key that the reducer writes. */
async function timeEdits(page: Page, input: string): Promise<number> {
  await page.getByRole("textbox", { name: "Arguments" }).fill(`${input} output`);
  await page.getByRole("heading", { name: input }).waitFor();
  await editorOf(page, "Count.ts").focus();
  const times = [];
  for (let edit = 0; edit < EDITS; edit++) {
    const digit = String(1 + (edit % 9));
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.press("Shift+ArrowLeft");
    await page.waitForTimeout(READING_MS);
    await page.evaluate(timeNextKey(`tiger${digit}`));
    await page.keyboard.press(digit);
    times.push(await page.evaluate<number>("keyToPreview"));
  }
  return median(times);
}

export async function measure({ cli, scratch }: Bench): Promise<Figure[]> {
  const howdah = new HowdahProcess(join(scratch, "data"), cli);
  const browser = await chromium.launch(launchOptions());
  async function putLines(name: string, linesPerPiece: number, pieces: number): Promise<void> {
    const piece = Buffer.from(LINE.repeat(linesPerPiece));
    await pipeline(Readable.from(Array(pieces).fill(piece)), createWriteStream(join(scratch, name)));
    await howdah.cli("fs", "-put", join(scratch, name), name);
  }
  try {
    await howdah.start();
    await putLines("small.txt", 10, 1);
    await putLines("large.txt", Math.ceil(LARGE_BYTES / 1024 / LINE.length), 1024);
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, baseURL: howdah.url });
    await howdah.signIn(page.context());
    await openNewFiles(page, howdah, { "Count.ts": PROGRAM });
    await page.getByRole("tab", { name: "Preview" }).click();
    const name = "Live preview, from the last key to the records on screen";
    return [
      { name: `${name}, ten lines`, value: await timeEdits(page, "small.txt"), unit: "ms" },
      { name: `${name}, 128 MB`, value: await timeEdits(page, "large.txt"), unit: "ms" },
    ];
  } finally {
    await browser.close();
    await howdah.stop();
  }
}
