import { Cluster } from "@howdah/hdfs/cluster/cluster";
import { putFile } from "@howdah/hdfs/testing/files";
import { PROGRAM_FILE, wordCountWith } from "@howdah/server/runs/testing/test-runs";
import type { FileChooser, Page } from "@playwright/test";
import { openNewFiles, runFromPalette } from "../browser/support/editor.ts";
import { expect, expectAccessible, test } from "../browser/support/fixtures.ts";
import { hdfsRow, putFiles, storedText } from "../browser/support/hdfs.ts";
import { runButton, runSummary } from "../browser/support/runs.ts";
import { clusterAddresses } from "../real-hadoop/cluster/cluster-folder.ts";
import { WAIT_AT_GATE } from "./testing/gate.ts";
import { labSettings, siteFilePaths } from "./testing/test-location.ts";

const LAB_HOME = "lab: /user/howdah-owner";

async function chooseFiles(
  page: Page,
  open: () => Promise<void>,
  files: Parameters<FileChooser["setFiles"]>[0],
) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), open()]);
  await chooser.setFiles(files);
}

const homeOnLab = () => new Cluster(labSettings({ userPrefix: "howdah-" })).fileSystemOf("howdah-owner");

// A job outlives its server, so after a failure one might wait at the gate for ever.
test.afterEach(() => putFile(homeOnLab(), "gate", "", { overwrite: true }));

test("add a location, upload, run, watch, kill one job, open another's result, and compare locations", async ({
  page,
  howdah,
}) => {
  const hdfs = homeOnLab();
  for (const { path } of await hdfs.list(hdfs.workingDirectory)) await hdfs.delete(path, true);
  const map = `${WAIT_AT_GATE} for (const word of tokenize(line)) context.write(word, 1);`;
  await openNewFiles(page, howdah, { [PROGRAM_FILE]: wordCountWith({ map }) });
  const dialog = page.getByRole("dialog");
  const job = page.locator(".job-document:visible");
  const args = page.getByRole("textbox", { name: "Arguments" });

  await test.step("add the location", async () => {
    await runFromPalette(page, "Locations…");
    await page.getByRole("button", { name: "Add a location" }).click();
    await dialog.getByRole("textbox", { name: "Name", exact: true }).fill("lab");
    await chooseFiles(
      page,
      () => dialog.getByRole("button", { name: "Read site files…" }).click(),
      siteFilePaths(),
    );
    await expect(dialog.getByRole("textbox", { name: "WebHDFS" })).toHaveValue(clusterAddresses().webHdfsUrl);
    await dialog.getByRole("button", { name: "Test connection" }).click();
    await expect(dialog.locator(".badge")).toHaveText(Array(6).fill("Passed"));
    await expectAccessible(page);
    await dialog.getByRole("button", { name: "Save" }).click();
    await expect(page.getByRole("cell", { name: "lab", exact: true })).toBeVisible();
    await page.getByRole("tab", { name: PROGRAM_FILE }).click();
  });

  await test.step("upload", async () => {
    await hdfsRow(page, LAB_HOME).click({ button: "right" });
    const file = { name: "tigers.txt", mimeType: "text/plain", buffer: Buffer.from("tiger 老虎 tiger\n") };
    await chooseFiles(page, () => page.getByRole("menuitem", { name: "Upload files…" }).click(), file);
    await expect(hdfsRow(page, "tigers.txt")).toBeVisible();
  });

  await test.step("run, watch and kill", async () => {
    await page.getByRole("button", { name: "Built-in Location" }).click();
    await page.getByRole("option", { name: "lab" }).click();
    await args.fill("tigers.txt killed");
    await runButton(page).click();
    await runSummary(page).getByRole("link", { name: "job_1_0001" }).click();
    await expect(job.locator(".location-label")).toHaveText("lab");
    await job.getByRole("tab", { name: "Tasks" }).click();
    await expect(job.getByRole("row", { name: /m_000000_0/ })).toContainText("at the gate");
    await job.getByRole("button", { name: "Kill", exact: true }).click();
    await expect(job.locator(".badge").first()).toHaveText("Killed");
    expect(await hdfs.stat(`${hdfs.workingDirectory}/killed`)).toBeUndefined();
  });

  await test.step("drag a file to the cluster", async () => {
    await putFiles(howdah, { gate: "" });
    await hdfsRow(page, "gate").dragTo(hdfsRow(page, LAB_HOME));
    await expect(hdfsRow(page, "gate")).toHaveCount(2);
  });

  await test.step("bring a missing input over, and open the result", async () => {
    await putFiles(howdah, { "lions.txt": "lion 獅子 lion\n" });
    await args.fill("lions.txt counts");
    await runButton(page).click();
    await page.getByRole("button", { name: "Copy it from Built-in and run again" }).click();
    await expect(page.getByRole("tab", { name: "lab: part-r-00000" })).toBeVisible();
    await expect(page.locator(".viewer:visible")).toContainText(/lion\s*2.*獅子\s*1/s);
    await expect(runSummary(page).getByRole("link", { name: "part-r-00000" })).toHaveAttribute(
      "href",
      "/hdfs/lab%3A/user/howdah-owner/counts/part-r-00000",
    );
    await expectAccessible(page);
  });

  await test.step("compare locations, past an input that one lacks and an output that the other has", async () => {
    await args.fill("tigers.txt counts");
    await runFromPalette(page, "Compare locations");
    await dialog.getByRole("button", { name: "Run on Built-in and lab" }).click();
    const comparison = page.getByRole("region", { name: "Compare runs" });
    await expect(comparison).toContainText("The outputs are identical");
    await expect(comparison.locator(".location-label")).toHaveText(["Built-in", "lab"]);
    expect(await storedText(howdah, "counts/part-r-00000")).toBe("tiger\t2\n老虎\t1\n");
  });
});
