import { once } from "node:events";
import { createReadStream } from "node:fs";
import { copyFile, open, readFile, rm, writeFile } from "node:fs/promises";
import { request } from "node:http";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { deleteFiles, statFile, uploadFile, uploadZip } from "@howdah/protocol/files";
import { routeUrl } from "@howdah/protocol/route";
import { searchTopic } from "@howdah/protocol/viewer";
import { rawZip } from "@howdah/server/zip/testing/raw-zip";
import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.ts";
import { HOME, hdfsRow, putFiles } from "../browser/support/hdfs.ts";
import { HowdahProcess } from "../browser/support/howdah-process.ts";
import { type Bench, type Figure, median } from "./figure.ts";
import { timedWithProbes } from "./probes.ts";
import { millisecondsOf, percentile95 } from "./timing.ts";

const CHUNK_BYTES = 1_000_000;
const CHUNKS = 1000;
const UPLOADS = 3;
const OPENINGS = 7;
const LINE = "the quick brown fox jumps over a lazy dog\t1234567\n";

export async function measure({ cli, scratch }: Bench): Promise<Figure[]> {
  const howdah = new HowdahProcess(join(scratch, "data"), cli);
  try {
    await howdah.start();
    const source = join(scratch, "source.txt");
    await writeGigabyte(source, 0);
    const figures = [...(await measureUpload(howdah, source)), ...(await measureSearch(howdah))];
    await writeGigabyte(source, 50);
    await upload(howdah, source, "long-line.txt");
    await rm(source);
    return [...figures, ...(await measureOpening(howdah))];
  } finally {
    await howdah.stop();
  }
}

/** Its first `unbrokenChunks` megabytes are one line. */
async function writeGigabyte(path: string, unbrokenChunks: number): Promise<void> {
  const lines = Buffer.alloc(CHUNK_BYTES, LINE);
  const unbroken = Buffer.alloc(CHUNK_BYTES, LINE.replace("\n", " "));
  await writeFile(
    path,
    Array.from({ length: CHUNKS }, (_, index) => (index < unbrokenChunks ? unbroken : lines)),
    { flush: true },
  );
}

async function copyWithSync(from: string, to: string): Promise<void> {
  await copyFile(from, to);
  const copy = await open(to, "r+");
  await copy.sync();
  await copy.close();
}

async function upload({ api }: HowdahProcess, source: string, name: string): Promise<void> {
  const query = { path: `${HOME}/${name}` };
  const lengthBytes = CHUNKS * CHUNK_BYTES;
  const headers = {
    cookie: api.cookie,
    "content-type": "application/octet-stream",
    "content-length": lengthBytes,
  };
  const sending = request(api.url + routeUrl(uploadFile, { query }), { method: "PUT", headers });
  const answered = once(sending, "response");
  await pipeline(createReadStream(source, { highWaterMark: 1 << 20 }), sending);
  (await answered)[0].resume();
  if ((await api.call(statFile, { query }))?.lengthBytes !== lengthBytes)
    throw new Error("The upload failed.");
}

/** Known on Linux only. */
async function residentMegabytes({ pid }: HowdahProcess, field: "VmRSS" | "VmHWM"): Promise<number> {
  const status = await readFile(`/proc/${pid}/status`, "utf8").catch(() => "");
  return (Number(new RegExp(`^${field}:\\s+(\\d+)`, "m").exec(status)?.[1]) * 1024) / 1e6;
}

async function measureUpload(howdah: HowdahProcess, source: string): Promise<Figure[]> {
  const copies: number[] = [];
  const uploads: number[] = [];
  const waits: number[] = [];
  const before = await residentMegabytes(howdah, "VmRSS");
  for (let round = 0; round < UPLOADS; round++) {
    copies.push(await millisecondsOf(() => copyWithSync(source, `${source}.copy`)));
    await rm(`${source}.copy`);
    await howdah.api.call(deleteFiles, { body: { paths: [`${HOME}/large.txt`] } });
    uploads.push(await timedWithProbes(howdah, waits, () => upload(howdah, source, "large.txt")));
  }
  const growth = (await residentMegabytes(howdah, "VmHWM")) - before;
  const figures: Figure[] = [
    { name: "1 GB, plain copy with sync", value: median(copies) / 1000, unit: "s" },
    { name: "1 GB upload", value: median(uploads) / 1000, unit: "s" },
    { name: "1 GB upload, growth of the server", value: growth, unit: "MB" },
    { name: "1 GB upload, p95 of other requests", value: percentile95(waits), unit: "ms" },
  ];
  return figures.filter(({ value }) => !Number.isNaN(value));
}

async function measureSearch(howdah: HowdahProcess): Promise<Figure[]> {
  const waits: number[] = [];
  const ms = await timedWithProbes(howdah, waits, async () => {
    const events = await howdah.api.subscribe(searchTopic, { path: `${HOME}/large.txt`, text: "quick cat" });
    for await (const { isDone, scannedBytes } of events) {
      if (isDone && scannedBytes !== CHUNKS * CHUNK_BYTES) throw new Error("The search ended early.");
    }
  });
  return [
    { name: "1 GB search", value: ms / 1000, unit: "s" },
    { name: "1 GB search, p95 of other requests", value: percentile95(waits), unit: "ms" },
  ];
}

async function measureOpening(howdah: HowdahProcess): Promise<Figure[]> {
  await putFiles(howdah, { "small.txt": LINE.repeat(200) });
  for (const count of [20, 10_000]) {
    const body = rawZip(
      ...Array.from({ length: count }, (_, index) => ({ name: `entry-${index}`, contents: LINE })),
    );
    await howdah.api.call(uploadZip, { query: { path: `${HOME}/of-${count}` }, body });
  }
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await howdah.signIn(page.context());
    await page.goto(howdah.url);
    await page.locator(".view-line").first().waitFor();
    const entry = '[role=treeitem][aria-label="entry-0"]';
    const targets = [
      ["a 10 kB file", "small.txt", ".viewer-line"],
      ["a 1 GB file", "large.txt", ".viewer-line"],
      ["a 1 GB file that starts with a 50 MB line", "long-line.txt", ".viewer-line"],
      ["a folder of 20 entries", "of-20", entry],
      ["a folder of 10,000 entries", "of-10000", entry],
    ] as const;
    const times = targets.map((): number[] => []);
    for (let round = 0; round < OPENINGS; round++) {
      for (const [index, [, row, selector]] of targets.entries()) {
        // The page keeps what it has read until the user's files change.
        await putFiles(howdah, { zz: "-".repeat(round * targets.length + index) });
        await hdfsRow(page, "zz")
          .getByText(`${round * targets.length + index} B`, { exact: true })
          .waitFor();
        times[index]!.push(await timeOpening(page, row, selector));
      }
    }
    return targets.map(([what], index) => ({
      name: `Open ${what}`,
      value: median(times[index]!),
      unit: "ms",
    }));
  } finally {
    await browser.close();
  }
}

/** From the click on a row of the tree until the answer has come and the frame that shows `selector` is drawn. */
async function timeOpening(page: Page, row: string, selector: string): Promise<number> {
  const ms = await page.evaluate<number>(`(async () => {
    performance.clearResourceTimings();
    const isAnswered = () => performance.getEntriesByType("resource").some(({ name }) => name.includes("${row}"));
    const start = performance.now();
    document.querySelector('[role=treeitem][aria-label="${row}"]').click();
    do await new Promise(requestAnimationFrame);
    while (!isAnswered() || !document.querySelector('${selector}'));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  })()`);
  if (row.endsWith(".txt")) await page.getByRole("tab", { name: row }).press("Delete");
  else await hdfsRow(page, row).click();
  return ms;
}
