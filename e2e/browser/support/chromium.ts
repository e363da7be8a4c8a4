import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

/** Not `localhost`, so that pages get no secure context, as in a lab room. */
export const labHostName = "howdah.test";

const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The browser named by HOWDAH_CHROMIUM, else one on PATH, else Playwright's own. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return (
    process.env.HOWDAH_CHROMIUM || [...onPath, chromium.executablePath()].find((path) => existsSync(path))
  );
}

export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    // With no locale, Chromium cannot take a dropped file whose name is not ASCII.
    env: { LANG: "C.UTF-8", ...process.env },
    args: [
      `--host-resolver-rules=MAP ${labHostName} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      "--no-proxy-server",
      "--disable-gpu",
      "--disable-quic",
    ],
  };
}
