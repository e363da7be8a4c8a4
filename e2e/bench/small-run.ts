import assert from "node:assert/strict";
import { on } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deleteFiles, downloadFiles } from "@howdah/protocol/files";
import { listEntries, listProjects, saveFile } from "@howdah/protocol/projects";
import { createRun, runEventsTopic } from "@howdah/protocol/runs";
import type { ServerMessage } from "@howdah/protocol/socket";
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.ts";
import { editorOf } from "../browser/support/editor.ts";
import { HowdahProcess } from "../browser/support/howdah-process.ts";
import { type Bench, type Figure, median } from "./figure.ts";

const RUNS = 20;
const PROGRAM = "WordCount.ts";
const OUTPUT = "/user/owner/output";
const HADOOPS_RESULT = new URL(
  "../conformance/cases/wordcount-course/expected/part-r-00000",
  import.meta.url,
);

// Runs in the page: from the press of the mouse until a frame that has the result's rows is painted.
const TIME_NEXT_CLICK = `window.clickToResult = new Promise((resolve) => {
  addEventListener("pointerdown", ({ timeStamp }) => {
    const look = () => {
      if (document.querySelector(".viewer-line")) setTimeout(() => resolve(performance.now() - timeStamp));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  }, { once: true, capture: true });
}), undefined`;

/** Saving the edit, starting the run, following it to its end and reading its output. */
async function timeOverHttp({ api }: HowdahProcess, expected: string): Promise<number[]> {
  const projectId = (await api.call(listProjects, {}))[0]!.id;
  const source = (await api.call(listEntries, { params: { projectId } })).find(
    ({ path }) => path === PROGRAM,
  );
  assert(source?.kind === "file");
  let baseRevision = source.revision;
  const socket = await api.openSocket();
  const times = [];
  for (let id = 0; id < RUNS; id++) {
    const startedAt = performance.now();
    const edit = { path: PROGRAM, text: `${source.text}// Edit ${id}\n`, baseRevision };
    baseRevision = (await api.call(saveFile, { params: { projectId }, body: edit })).revision;
    const run = await api.call(createRun, { body: { projectId, entry: PROGRAM, args: ["input", "output"] } });
    socket.send(
      JSON.stringify({
        type: "subscribe",
        id,
        topic: runEventsTopic.name,
        params: { runId: run.id, after: 0 },
      }),
    );
    for await (const [data] of on(socket, "message")) {
      if ((JSON.parse(data) as ServerMessage).type !== "event") break;
    }
    const result = await api.call(downloadFiles, { query: { path: `${OUTPUT}/part-r-00000` } });
    times.push(performance.now() - startedAt);
    assert.equal(String(result), expected);
    await api.call(deleteFiles, { body: { paths: [OUTPUT] } });
  }
  socket.close();
  return times;
}

/** The click follows the typing at once, before autosave has had its turn. */
async function timeInBrowser(howdah: HowdahProcess, expected: string): Promise<number[]> {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await howdah.signIn(page.context());
    await page.goto(howdah.url);
    const rows = page.locator(".viewer-line");
    const times = [];
    for (let count = 0; count < RUNS; count++) {
      await editorOf(page, PROGRAM).focus();
      await page.keyboard.insertText(`// Typed ${count}\n`);
      await page.evaluate(TIME_NEXT_CLICK);
      await page.getByRole("button", { name: "Run on Hadoop" }).click();
      times.push(await page.evaluate<number>("clickToResult"));
      assert.equal(`${(await rows.allTextContents()).join("\n")}\n`, expected);
      await howdah.api.call(deleteFiles, { body: { paths: [OUTPUT] } });
      await rows.first().waitFor({ state: "detached" });
    }
    return times;
  } finally {
    await browser.close();
  }
}

export async function measure({ cli, scratch, hadoopTwoLineMilliseconds }: Bench): Promise<Figure[]> {
  const hadoop = await hadoopTwoLineMilliseconds();
  const expected = readFileSync(HADOOPS_RESULT, "utf8");
  const howdah = new HowdahProcess(join(scratch, "data"), cli);
  try {
    await howdah.start();
    const overHttp = median(await timeOverHttp(howdah, expected));
    const inBrowser = median(await timeInBrowser(howdah, expected));
    return [
      { name: "Two-line WordCount, over HTTP and WebSocket", value: overHttp, unit: "ms", hadoop },
      {
        name: "Two-line WordCount, from the click to the result on screen",
        value: inBrowser,
        unit: "ms",
        hadoop,
      },
    ];
  } finally {
    await howdah.stop();
  }
}
