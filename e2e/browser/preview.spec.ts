import { listJobs } from "@howdah/protocol/runs";
import { editorOf, openNewFiles, savedText } from "./support/editor.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { putFiles, storedText } from "./support/hdfs.ts";

const program = (statement: string): string => `import { Context, tokenize } from "hadoop";
export function map(offset: number, line: string, context: Context<string, number>) {
  ${statement}
}
export function reduce(word: string, counts: number[], context: Context<string, number>) {
  context.write(word, counts.length);
}
`;

test("the preview follows the typing, names the line of a mistake, and writes nothing", async ({
  page,
  howdah,
}) => {
  await putFiles(howdah, { "tiger/1.txt": "a tiger\na\n", "output/_SUCCESS": "" });
  await openNewFiles(page, howdah, {
    "Count.ts": program("for (const word of tokenize(line)) context.write(word, 1);"),
  });
  await page.getByRole("textbox", { name: "Arguments" }).fill("tiger output");
  let requests = 0;
  page.on("request", (request) => {
    if (request.url().endsWith("/api/previews")) requests++;
  });
  async function retype(statement: string): Promise<void> {
    await editorOf(page, "Count.ts").focus();
    for (const key of ["ControlOrMeta+Home", "ArrowDown", "ArrowDown", "ControlOrMeta+l"])
      await page.keyboard.press(key);
    await page.keyboard.insertText(`${statement}\n`);
  }
  const panel = page.getByRole("region", { name: "Preview", exact: true });
  const calls = (stage: string) => panel.locator(`[data-stage="${stage}"] li`);

  await page.getByRole("tab", { name: "Preview" }).click();
  await expect(calls("map")).toHaveText([/^a tiger\s*a 1 tiger 1/, /^a\s*a 1/]);
  await expect(calls("reduce")).toHaveText([/^a \[1, 1\]\s*a 2/, /^tiger \[1\]\s*tiger 1/]);

  await retype("context.write(line.toUpperCase(), 1);");
  await expect(calls("reduce")).toHaveText([/^A \[1\]/, /^A TIGER \[1\]/]);

  await retype("context.write(line +, 1);");
  await expect(panel.getByRole("status")).toContainText("Count.ts:3 Unexpected");
  await expect(calls("reduce")).toHaveCount(2);

  await retype("return line;");
  await expect(panel.getByRole("status")).toContainText(/map return[^.]+ — [A-Z]/);

  await retype("while (offset > 0) continue;");
  await expect(panel.getByRole("status")).toContainText("Count.ts:3 This loop was still going");
  await expect(calls("map")).toHaveText([/nothing/, /stopped here/]);
  await expectAccessible(page);

  await page.getByRole("tab", { name: "Console" }).click();
  const requestsWhileShown = requests;
  await retype("context.write(line, 7);");
  await expect.poll(() => savedText(howdah, "Count.ts")).toContain("line, 7");
  expect(requests).toBe(requestsWhileShown);
  await page.getByRole("tab", { name: "Preview" }).click();
  await expect(calls("map").last()).toContainText("a 7");

  await putFiles(howdah, { "tiger/1.txt": "lion\n" });
  await expect(calls("map")).toHaveText([/lion 7/]);
  expect(await storedText(howdah, "output/part-r-00000")).toBeUndefined();
  expect((await howdah.api.call(listJobs, { query: {} })).jobs).toEqual([]);
});
