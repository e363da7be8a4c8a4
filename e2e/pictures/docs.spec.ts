import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Locator, Page } from "@playwright/test";
import { openNewFiles, shownCode } from "../browser/support/editor.ts";
import { expect, test } from "../browser/support/fixtures.ts";
import { putFiles } from "../browser/support/hdfs.ts";
import { runButton, runSummary } from "../browser/support/runs.ts";

const docs = fileURLToPath(new URL("../../docs", import.meta.url));

async function picture(subject: Page | Locator, name: string): Promise<void> {
  await subject.screenshot({ path: join(docs, "images", `${name}.png`) });
}

test("a first run", async ({ page, howdah }) => {
  const manual = readdirSync(docs)
    .filter((name) => name.endsWith(".md"))
    .map((name) => readFileSync(join(docs, name), "utf8"));
  const input = test.info().outputPath("manual.txt");
  writeFileSync(
    input,
    manual
      .join("\n")
      .toLowerCase()
      .replace(/[^a-z\n]+/g, " ")
      .replace(/\b\w{1,3}\b/g, ""),
  );
  await page.goto("/");
  await page.getByRole("treeitem", { name: "input", exact: true }).click();
  await howdah.cli("fs", "-put", input, "input");
  await runButton(page).click();
  await page.getByRole("radio", { name: "Chart" }).click();
  await page.getByRole("treeitem", { name: "output", exact: true }).click();
  await expect(page.getByRole("treeitem", { name: "_SUCCESS" })).toBeVisible();
  await expect(page.getByText(/^Top \d+ of/)).toBeVisible();
  await shownCode(page).getByText("sum", { exact: true }).first().waitFor();
  await page.mouse.move(0, 0);
  await picture(page, "workbench");

  await page
    .getByRole("link", { name: "job_1_0001" })
    .or(page.getByRole("button", { name: "job_1_0001" }))
    .click();
  await expect(page.getByText("Timeline of workers")).toBeVisible();
  await picture(page.getByRole("region", { name: "Documents on the right" }), "job");

  await runButton(page).click();
  await expect(page.getByRole("button", { name: "Move it to the trash and run again" })).toBeVisible();
  await picture(page.getByRole("region", { name: "Bottom panel" }), "output-exists");
});

test("inside a job", async ({ page, howdah }) => {
  await putFiles(howdah, {
    "tiger/1.txt": "I am a\n",
    "tiger/2.txt": "tiger you are\n",
    "tiger/3.txt": "also a tiger\n",
  });
  await page.goto("/");
  await page.getByRole("textbox", { name: "Arguments" }).fill("-Dmapreduce.job.reduces=2 tiger output");
  await runButton(page).click();
  await runSummary(page).getByRole("button", { name: "Data flow" }).click();
  const line = page.getByRole("dialog").getByRole("button", { name: "tiger 2" });
  await line.hover();
  await picture(page, "data-flow");

  await line.click();
  await page.getByRole("dialog").getByRole("button", { name: "Step through this call" }).first().click();
  await expect(page.getByRole("slider")).toBeFocused();
  for (let step = 0; step < 5; step++) await page.keyboard.press("F7");
  await page.mouse.move(0, 0);
  await picture(page, "steps");
});

test("a suggestion", async ({ page, howdah }) => {
  await openNewFiles(page, howdah, {
    "Driver.ts": 'import { Job } from "hadoop";\n\nconst job = Job.getInstance();\n',
  });
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("job.setMap");
  await expect(page.locator(".suggest-widget")).toContainText("setMapperClass");
  const area = (await page.getByRole("region", { name: "Documents", exact: true }).boundingBox())!;
  await page.screenshot({
    path: join(docs, "images/completion.png"),
    clip: { ...area, width: 640, height: 240 },
  });
});
