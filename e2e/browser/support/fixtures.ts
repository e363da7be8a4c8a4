import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import type { ApiClient } from "@howdah/server/testing/api-client";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { HowdahProcess } from "./howdah-process.ts";

export { expect };

interface Fixtures {
  howdah: HowdahProcess;
  /** A blank page in another person's browser, which has the client's session or is signed out. */
  newPage(client?: ApiClient): Promise<Page>;
}

function collectFaults(context: BrowserContext, howdah: HowdahProcess, faults: string[]): void {
  context.on("weberror", (error) => faults.push(error.error().stack || String(error.error())));
  context.on("request", (request) => {
    const url = request.url();
    if (url.startsWith("http") && !url.startsWith(howdah.url)) faults.push(`Request to ${url}`);
  });
}

/**
 * Each test has its own server and data folder, and a browser signed in as the owner. It fails if the
 * server logs an error, or a page throws or asks another host for anything.
 */
export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  howdah: async ({}, use) => {
    const dataPath = await mkdtemp(join(tmpdir(), "howdah-browser-"));
    const howdah = new HowdahProcess(dataPath);
    try {
      await howdah.start();
      await use(howdah);
    } finally {
      await howdah.stop();
      await rm(dataPath, { recursive: true, force: true });
    }
    expect(howdah.log, "the server's log").toBe("");
  },

  baseURL: ({ howdah }, use) => use(howdah.url),

  context: async ({ context, howdah }, use) => {
    await howdah.signIn(context);
    const faults: string[] = [];
    collectFaults(context, howdah, faults);
    await use(context);
    expect(faults, "faults in the browser").toEqual([]);
  },

  newPage: async ({ browser, howdah }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (client) => {
      const context = await browser.newContext({ baseURL: howdah.url });
      contexts.push(context);
      if (client) await howdah.signIn(context, client);
      collectFaults(context, howdah, faults);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults, "faults in the other browsers").toEqual([]);
  },
});

/** Fails on any serious or critical finding of axe, in the light theme or the dark one. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    // An animation that began earlier goes on, and axe would measure text that is still fading in.
    await page.evaluate(`for (const animation of document.getAnimations())
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();`);
    // React Aria's announcement of a pending button lasts some seconds, and may outlive the button that it names.
    const axe = new AxeBuilder({ page }).exclude("[data-live-announcer]");
    const { violations } = await axe.setLegacyMode().analyze();
    const findings = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
      );
    expect(findings, `axe, in the ${colorScheme} theme`).toEqual([]);
  }
}
