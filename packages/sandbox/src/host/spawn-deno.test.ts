import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { livingProcesses } from "../testing/living-processes.ts";
import { spawnDeno } from "./spawn-deno.ts";

// These run code with all of Deno's globals, as if a program had got past the worker's allow-list.

function temporaryFile(name: string, contents: string) {
  const folder = mkdtempSync(join(tmpdir(), "howdah-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

async function outcomesOf(attempts: string[], script = temporaryFile("script.js", ""), files = []) {
  const lines = attempts.map(
    (code) => `try { await (${code}); console.log("allowed"); } catch { console.log("refused"); }`,
  );
  const start = `import { openFiles } from ${JSON.stringify(new URL("../worker/open-files.ts", import.meta.url).href)};`;
  writeFileSync(script, [start, ...lines].join("\n"));
  return (await text(spawnDeno(script, 256, { files }).stdout)).trim().split("\n");
}

test("the process itself may not touch files, the network, the environment or other programs", async () => {
  const secret = temporaryFile("secret.js", "export default 1;");
  let connections = 0;
  const server = createServer((socket) => socket.destroy(void connections++));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  const { port } = server.address();
  const attempts = [
    `Deno.readTextFile(${JSON.stringify(secret)})`,
    `import("node:fs").then((fs) => fs.readFileSync(${JSON.stringify(secret)}))`,
    `import(String(${JSON.stringify(pathToFileURL(secret).href)}))`,
    `Deno.writeTextFile(${JSON.stringify(`${secret}.new`)}, "x")`,
    `Deno.connect({ hostname: "127.0.0.1", port: ${port} })`,
    `import(String("http://127.0.0.1:${port}/x.js"))`,
    `Deno.env.get("PATH")`,
    "Deno.hostname()",
    `new Deno.Command(${JSON.stringify(process.execPath)}, { args: ["--version"] }).output()`,
  ];
  expect(await outcomesOf(["1 + 1", ...attempts])).toEqual(["allowed", ...attempts.map(() => "refused")]);
  expect(connections).toBe(0);
  expect(existsSync(`${secret}.new`)).toBe(false);
});

test.skipIf(process.platform === "win32")(
  "a lent file can be read, or added to, and that is all",
  async () => {
    const [input, output] = [temporaryFile("input.js", "export default 1;"), temporaryFile("output", "a")];
    const [inputPath, outputPath] = [input, output].map((path) => JSON.stringify(path));
    const before = statSync(input);
    const allowed = ["openFiles[0].readSync(new Uint8Array(1))", "openFiles[1].writeSync(Uint8Array.of(98))"];
    const refused = [
      "openFiles[0].writeSync(new Uint8Array(1))",
      "openFiles[0].truncateSync(0)",
      "openFiles[0].utimeSync(1, 1)",
      `Deno.openSync(${inputPath})`,
      `import(String(${JSON.stringify(pathToFileURL(input).href)}))`,
      `Deno.writeTextFileSync(${outputPath}, "x")`,
      `Deno.chmodSync(${outputPath}, 0o777)`,
      `Deno.removeSync(${outputPath})`,
      `(Deno.permissions.requestSync({ name: "read", path: ${inputPath} }), Deno.openSync(${inputPath}))`,
      // Node's calls on descriptors ask for no permission, so none of them may know these files.
      `import("node:fs").then((fs) => Promise.any(Array.from({ length: 100 }, async (_, n) => fs.fchmodSync(3 + n, 0o777))))`,
    ];
    const files = [
      { path: input, access: "read" },
      { path: output, access: "append" },
    ];
    expect(await outcomesOf([...allowed, ...refused], undefined, files)).toEqual([
      ...allowed.map(() => "allowed"),
      ...refused.map(() => "refused"),
    ]);
    expect(statSync(input)).toMatchObject({ mode: before.mode, size: before.size, mtimeMs: before.mtimeMs });
    expect(readFileSync(output, "utf8")).toBe("ab");
  },
);

test("a path that Deno would take for two is not lent", () => {
  const files = [{ path: temporaryFile("a,b", ""), access: "read" }];
  expect(() => spawnDeno("none.js", 256, { files })).toThrow("cannot be lent");
});

test("nothing that one process stores is there for the next", async () => {
  const script = temporaryFile("script.js", "");
  await outcomesOf(['localStorage.setItem("left", "x")'], script);
  expect(await outcomesOf(['localStorage.getItem("left").length'], script)).toEqual(["refused"]);
});

test.runIf(process.platform === "linux")(
  "a worker in an endless loop ends when its host is killed",
  async () => {
    const loop = temporaryFile("loop.js", 'console.log("looping"); for (;;);');
    const hostCode = `
    import { spawnDeno } from ${JSON.stringify(new URL("./spawn-deno.ts", import.meta.url).href)};
    const child = spawnDeno(${JSON.stringify(loop)}, 256);
    child.stdout.once("data", () => console.log(String(child.pid)));`;
    const host = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", hostCode]);
    const processId = Number(await once(host.stdout, "data"));
    expect(livingProcesses().get(processId)).toBe(host.pid);
    host.kill("SIGKILL");
    await expect.poll(() => livingProcesses().has(processId), { timeout: 60_000 }).toBe(false);
  },
);
