// Installs Howdah outside the checkout, as a user would, and uses it: `tarball` (the default) or `git`.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { HowdahProcess } from "../e2e/browser/support/howdah-process.ts";
import { bin, version } from "../package.json";
import { attemptNpm, root } from "./processes.js";

function install(source: string, folder: string): void {
  assert(["tarball", "git"].includes(source), `Expected tarball or git, not ${source}.`);
  let spec = `git+${pathToFileURL(root)}`;
  if (source === "tarball") {
    assert(attemptNpm(["pack", "--loglevel=warn", "--pack-destination", folder]), "npm pack failed.");
    spec = join(folder, readdirSync(folder)[0]!);
  }
  writeFileSync(join(folder, "package.json"), "{}");
  assert(attemptNpm(["install", "--no-audit", "--no-fund", spec], { cwd: folder }), "npm install failed.");
}

async function use(folder: string): Promise<void> {
  assert(
    attemptNpm(["exec", "--no", "--", "howdah", "--version"], { cwd: folder }),
    "The command is not linked.",
  );
  const installed = join(folder, "node_modules/howdah");
  const howdah = new HowdahProcess(join(folder, "data"), join(installed, bin.howdah));
  assert.equal(await howdah.cli("--version"), `${version}\n`);
  await howdah.start();
  try {
    const page = await (await fetch(howdah.api.url)).text();
    const script = await fetch(howdah.api.url + /src="(\/assets\/[^"]+)"/.exec(page)![1]);
    assert.match(script.headers.get("content-type")!, /javascript/);

    const projects = await fetch(`${howdah.api.url}/api/projects`, {
      headers: { cookie: howdah.api.cookie },
    });
    assert.match(await projects.text(), /WordCount\.ts/);

    const program = join(installed, "apps/server/dist/course/projects/word-count/files/WordCount.ts");
    writeFileSync(join(folder, "words.txt"), "b a b\n");
    await howdah.cli("fs", "-put", join(folder, "words.txt"), "words.txt");
    await howdah.cli("run", program, "words.txt", "counts");
    assert.equal(await howdah.cli("fs", "-cat", "counts/part-r-00000"), "a\t1\nb\t2\n");

    const scripts = ["mapper.py", "reducer.py"].map((name) =>
      join(installed, "apps/server/dist/course/projects/streaming/files", name),
    );
    const commands = ["-mapper", "python3 mapper.py", "-reducer", "python3 reducer.py"];
    await howdah.cli(
      "streaming",
      "-file",
      ...scripts,
      "-input",
      "words.txt",
      "-output",
      "python",
      ...commands,
    );
    assert.equal(await howdah.cli("fs", "-cat", "python/part-00000"), "a\t1\nb\t2\n");
    writeFileSync(join(folder, "m.php"), "<?php");
    await assert.rejects(
      howdah.cli("streaming", "-input", "words.txt", "-output", "php", "-mapper", join(folder, "m.php")),
      /PHP is not installed/,
    );

    // bzip2 has a worker of its own, which the package must carry too.
    writeFileSync(
      join(folder, "a.bz2"),
      Buffer.from("QlpoOTFBWSZTWWM+1uIAAADBAAAQIAAgACEAgrF3JFOFCQYz7W4g", "base64"),
    );
    await howdah.cli("fs", "-put", join(folder, "a.bz2"), "a.bz2");
    assert.equal(await howdah.cli("fs", "-text", "a.bz2"), "a\n");
  } finally {
    await howdah.stop();
  }
  assert.equal(howdah.log, "");
}

const source = process.argv[2] ?? "tarball";
const folder = mkdtempSync(join(tmpdir(), "howdah-package-"));
try {
  install(source, folder);
  await use(folder);
  console.log(`The package works when installed from ${source}.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
