import { writeFileSync } from "node:fs";
import { seededRandom } from "../real-hadoop/seeded-random.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { dropOn, hdfsRow, storedText } from "./support/hdfs.ts";
import { consoleLog, runButton, runSummary } from "./support/runs.ts";

const LINES = 30_000;

/** Made-up prose as a downloaded book has it: a byte order mark, CRLF, curly quotes and other scripts. */
function generatedBook(): string {
  const random = seededRandom(2);
  const stems = [
    "the",
    "The",
    "elephant",
    "“howdah,”",
    "naïve",
    "tiger.",
    "孫悟空",
    "ｆｕｌｌ",
    "🐘",
    "Zebra",
  ];
  const word = () => stems[random(stems.length)] + (random(3) === 0 ? String(random(500)) : "");
  return Array.from(
    { length: LINES },
    () => `${Array.from({ length: random(12) }, word).join(" ")}\r\n`,
  ).join("");
}

/** What Hadoop's WordCount writes: one line for each word, in the order of their UTF-8 bytes. */
function countedNaively(text: string): string {
  const counts = new Map<string, number>();
  for (const word of text.match(/[^ \r\n]+/g)!) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts]
    .sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)))
    .map(([word, count]) => `${word}\t${count}\n`)
    .join("");
}

test("a book is dragged into HDFS, counted, and its counts are opened", async ({
  page,
  howdah,
}, testInfo) => {
  const book = generatedBook();
  const expected = countedNaively(book);
  const bookPath = testInfo.outputPath("my book.txt");
  writeFileSync(bookPath, `\uFEFF${book}`);
  await page.goto("/");

  await dropOn(hdfsRow(page, "input"), bookPath);
  await expect.poll(() => storedText(howdah, "input/my book.txt")).toBeDefined();
  await page.getByRole("textbox", { name: "Arguments" }).fill("'input/my book.txt' counts");
  await runButton(page).click();

  const job = runSummary(page).getByRole("article", { name: "job_1_0001" });
  await expect(job).toContainText("Succeeded");
  await expect(job).toContainText("Built-in");
  await expect(consoleLog(page)).toContainText("Job job_1_0001 completed successfully");
  await consoleLog(page)
    .getByText(/^Counters: \d+$/)
    .click();
  await expect(consoleLog(page)).toContainText(`Map input records=${LINES}`, { useInnerText: true });
  await expect(page.getByRole("tab", { name: "part-r-00000" })).toBeVisible();
  await expect(page.locator(".viewer-line").first()).toHaveText(expected.split("\n")[0]!);
  expect(await storedText(howdah, "counts/part-r-00000")).toBe(expected);
  await expectAccessible(page);
});

test("a new user is one click from a result, and one more from running it again", async ({
  page,
  howdah,
}) => {
  await page.goto("/");
  await expect(page.getByText("Nothing has run yet")).toBeVisible();
  await runButton(page).click();
  await expect(page.locator(".viewer-line").first()).toHaveText("Cloud\t2");

  await page.getByRole("textbox", { name: "WordCount.ts" }).focus();
  await page.keyboard.insertText('console.log("edited");\n');
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(runSummary(page)).toContainText("The output folder /user/owner/output already exists");
  await expect(consoleLog(page)).toContainText("edited");
  await expectAccessible(page);

  await page.getByRole("button", { name: "Move it to the trash and run again" }).click();
  await expect(runSummary(page).getByRole("article", { name: "job_3_0001" })).toContainText("Succeeded");
  await expect(page.locator(".viewer-line").first()).toHaveText("Cloud\t2");
  expect(await howdah.cli("fs", "-ls", "-R", ".Trash")).toContain("output/part-r-00000");
});

test("a folder that no job wrote goes to the trash only after a question", async ({ page, howdah }) => {
  await page.goto("/");
  await page.getByRole("textbox", { name: "Arguments" }).fill("input input");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Move it to the trash and run again" }).click();
  await expect(page.getByRole("dialog")).toContainText("does not look like a job's output");
  await page.getByRole("button", { name: "Cancel" }).click();
  expect(await howdah.cli("fs", "-ls", "input")).toContain("input1");
});
