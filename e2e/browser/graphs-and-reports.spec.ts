import { readFile } from "node:fs/promises";
import { viewerLimits } from "@howdah/protocol/viewer";
import type { Locator } from "@playwright/test";
import { press } from "./support/controls.ts";
import { editorOf } from "./support/editor.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { openViewer, putFiles } from "./support/hdfs.ts";
import { runButton } from "./support/runs.ts";

const widthOf = async (picture: Locator) => (await picture.boundingBox())!.width;
const svgOf = async (picture: Locator) => decodeURIComponent((await picture.getAttribute("src"))!);

test("a dot file is drawn, zoomed, drawn again when it changes, and exported without its links", async ({
  page,
  howdah,
}) => {
  const graph = 'digraph { stylesheet="look.css"; "台北" [URL="javascript:document.title=1"]; "台北" -> b }';
  await putFiles(howdah, { "Flow.DOT": `\ufeff${graph}\r\n` });
  await openViewer(page, "Flow.DOT");
  const picture = page.getByRole("img", { name: "The graph in Flow.DOT" });
  await expect(picture).toHaveJSProperty("complete", true);
  await expectAccessible(page);

  const fitted = await widthOf(picture);
  await press(page, "Zoom in");
  expect(await widthOf(picture)).toBeCloseTo(fitted * 1.4, 0);
  await picture.hover();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -300);
  await page.keyboard.up("Control");
  await expect.poll(() => widthOf(picture)).toBeGreaterThan(fitted * 2);
  await press(page, "Show all of it");
  expect(await widthOf(picture)).toBe(fitted);

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export as SVG")]);
  const saved = await readFile(await download.path(), "utf8");
  expect(download.suggestedFilename()).toBe("Flow.svg");
  expect(saved).toMatch(/^<svg [^>]*xmlns="http:\/\/www.w3.org\/2000\/svg".*>台北<\/text>/s);
  expect(saved).not.toMatch(/javascript|look\.css/);

  await putFiles(howdah, { "Flow.DOT": "digraph {\na -> ;\n}" });
  await expect(page.getByText(/Graphviz cannot read this graph: syntax error in line 2/)).toBeVisible();
  await page.getByRole("radio", { name: "Text" }).click();
  await expect(page.locator(".viewer-line").nth(1)).toHaveText("a -> ;");
});

test("a report shows its tables and graphs, and its HTML stays text", async ({ page, howdah }) => {
  await putFiles(howdah, {
    "out/the graph.dot": "digraph { from_file }",
    "out/report.md": [
      "# Findings &amp; more",
      "| Host | Alerts |\n| --- | ---: |\n| <b>web</b> | 12 |",
      "![Attacks](<the graph.dot>)",
      "```dot\ngraph { inline }\n```",
      "![Lost](lost.dot)",
      "![A logo](logo.png) [a link](javascript:document.title=1) <img src=logo.png>",
    ].join("\n\n"),
  });
  await openViewer(page, "out/report.md");
  const report = page.getByRole("article", { name: "report.md" });
  await expect(report.getByRole("heading")).toHaveText("Findings & more");
  await expect(report.getByRole("cell")).toHaveText(["<b>web</b>", "12"]);
  expect(await svgOf(report.getByRole("img", { name: "Attacks" }))).toContain("from_file");
  expect(await svgOf(report.getByRole("img", { name: "The graph in report.md" }))).toContain(">inline<");
  await expect(report).toContainText("/out/lost.dot does not exist.");
  await expect(report).toContainText("A logo a link <img src=logo.png>");
  await expect(report.locator("img")).toHaveCount(2);
  await expect(report.getByRole("link")).toHaveCount(0);
  await expectAccessible(page);
});

test("what is too large is refused, and what is too slow is stopped while the page goes on", async ({
  page,
  howdah,
}) => {
  const nodes = (prefix: string) => Array.from({ length: 400 }, (_, index) => prefix + index).join(" ");
  await putFiles(howdah, {
    "large.md": "a\n".repeat(viewerLimits.drawBytes / 2 + 1),
    "slow.dot": `digraph { {${nodes("a")}} -> {${nodes("b")}} -> {${nodes("c")}} }`,
  });
  await openViewer(page, "large.md");
  await expect(page.getByText("Only a file of up to 1 MB is drawn.")).toBeVisible();

  await page.clock.install();
  await openViewer(page, "slow.dot");
  await expect(page.getByText("Drawing…")).toBeVisible();
  await expect(async () => {
    await page.clock.fastForward(viewerLimits.drawSeconds * 1000);
    await expect(page.getByText("took more than 20 seconds")).toBeVisible({ timeout: 500 });
  }).toPass();
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes("graph"))).toEqual([]);
});

test("running a case study opens its report", async ({ page }) => {
  await page.goto("/");
  await press(page, "Start the course");
  await expect(editorOf(page, "Searches.ts")).toBeFocused();
  await press(page, "Lessons");
  await page.getByRole("button", { name: /Alert integration/ }).click();
  await expect(editorOf(page, "MergeRows.ts")).toBeAttached();
  await runButton(page).click();
  const report = page.getByRole("article", { name: "report.md" });
  await expect(report.getByRole("heading", { name: "Lines that could not be read" })).toBeVisible();
  expect(await svgOf(report.getByRole("img", { name: "Who attacked whom" }))).toContain("10.0.0.80");
});
