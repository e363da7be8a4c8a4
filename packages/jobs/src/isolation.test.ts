import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { format } from "node:util";
import { readFiles } from "@howdah/hdfs/testing/files";
import { testPool } from "@howdah/sandbox/testing/test-pool";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { expect, onTestFinished, test } from "vitest";
import { driver, job, NOT_UBER } from "./testing/programs.ts";
import { runProgram } from "./testing/run-program.ts";

test("a program finds JavaScript and console among the globals, and nothing of the runtime's", async () => {
  const { stdout } = await runProgram({
    source: driver(`
      for (let holder = Function("return this")(); holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
        for (const name of Reflect.ownKeys(holder)) if (holder[name] !== undefined) console.log(String(name));
      }`),
  });
  const names = stdout.trim().split("\n");
  expect(names).toContain("Map");
  expect(
    names
      .filter((name) => !/^[A-Z]/.test(name))
      .sort()
      .join(" "),
  ).toBe(
    "console decodeURI decodeURIComponent encodeURI encodeURIComponent escape eval globalThis isFinite isNaN parseFloat parseInt unescape",
  );
  for (const name of ["Deno", "Worker", "WebSocket", "WebAssembly", "SharedArrayBuffer", "Buffer"]) {
    expect(names).not.toContain(name);
  }
});

test("an import made at run time reads no file, writes none and reaches no server", async () => {
  const secret = join(temporaryPath(), "secret.js");
  const written = `${secret}.written`;
  writeFileSync(secret, "export default 'SECRET';");
  let connections = 0;
  const server = createServer((socket) => socket.destroy(void connections++));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());

  const targets = [pathToFileURL(secret).href, `http://127.0.0.1:${server.address().port}/x.js`, "node:fs"];
  const attempts = `for (const target of ${JSON.stringify(targets)}) {
    Function("target", "return import(target)")(target).then(
      (module) => { console.log("settled", module.default); module.writeFileSync(${JSON.stringify(written)}, "x"); },
      (error) => console.log("settled", error));
  }`.replaceAll("\n", " ");
  const { exitCode, events } = await runProgram({
    source: job({ setUp: attempts, map: attempts }),
    args: [NOT_UBER],
    files: { "input/a": "a" },
  });
  expect(exitCode).toBe(0);
  expect(JSON.stringify(events)).not.toMatch(/settled|SECRET/);
  expect(existsSync(written)).toBe(false);
  expect(connections).toBe(0);
});

test("a program that has exited runs no further, and nothing that it left waiting runs", async () => {
  const pool = await testPool();
  const crew = await pool.admit({ user: "owner", cpuSeconds: 60, wallSeconds: 60 });
  const code = 'exports.main = () => { Promise.resolve().then(() => console.log("settled")); };';
  const worker = crew.start({ role: "script", args: [], homeDirectory: "/" }, code);
  await worker.exited;
  expect((await worker.receive()).call).toEqual({ op: "exit", code: 0 });
  await expect(worker.receive()).rejects.toThrow("exit code 0");
});

test("console.log prints values as Node does", async () => {
  const values = `"%s has %d", "a", 2, { word: "茶", counts: [1, { a: { b: {} } }] }, new Map([["a", 1n]]), new Date(0)`;
  const { stdout } = await runProgram({ source: driver(`console.log(${values});`) });
  expect(stdout).toBe(`${format(...Function(`return [${values}]`)())}\n`);
});

test("a static import of a host's file is a compile error", async () => {
  const secret = join(temporaryPath(), "secret.json");
  writeFileSync(secret, '"SECRET"');
  const { problems, events } = await runProgram({
    source: `import secret from ${JSON.stringify(secret)}; export function main() { console.log(secret); }`,
  });
  expect(problems.map((problem) => problem.id)).toEqual(["compile-error"]);
  expect(JSON.stringify(events)).not.toContain("SECRET");
});

test("a stack names none of the host's files", async () => {
  const { stdout } = await runProgram({
    source: driver("try { new Path(''); } catch (error) { console.log(error.stack); }"),
  });
  expect(stdout).toMatch(/^IllegalArgumentException: .*\n {4}at main \(program\.js:\d+:\d+\)\n$/);
});

test("another user's files are closed to the FileSystem, to a job's input, its cache and its output", async () => {
  const { folder, hdfs } = await runProgram({
    user: "alice",
    source: driver(""),
    files: { "notes/a": "SECRET" },
  });
  const attempts = [
    'hdfs.readText("/user/alice/notes/a")',
    'hdfs.listStatus("../alice")',
    'hdfs.writeText("/user/alice/notes/b", "x")',
    'hdfs.delete("/user/alice/notes", true)',
    'hdfs.copyToLocalFile("/user/alice/notes/a", "a")',
    'run("/user/alice/notes", "out")',
    'run("input", "/user/alice/out")',
    'run("input", "out", "/user/alice/notes/a")',
  ];
  const { stdout } = await runProgram({
    folder,
    files: { "input/a": "a" },
    source: driver(
      attempts
        .map((call) => `try { console.log(${call}); } catch (error) { console.log(error.name); }`)
        .join("\n"),
      `function run(input, output, cached) {
        const job = new Job();
        FileInputFormat.addInputPath(job, input);
        FileOutputFormat.setOutputPath(job, output);
        if (cached) job.addCacheFile(cached);
        return job.waitForCompletion();
      }`,
    ),
  });
  expect(stdout).toBe("AccessControlException\n".repeat(attempts.length));
  expect(await readFiles(hdfs, ".")).toEqual({ "notes/a": "SECRET" });
});

test.each([[[]], [[NOT_UBER]]])("no attempt sees what main or an earlier attempt left (%j)", async (args) => {
  const { hdfs, problems } = await runProgram({
    args,
    pool: { cores: 1 },
    files: { "input/a": "a", "input/b": "b" },
    source: job({
      top: "let calls = 0;",
      setUp: "calls = 10; globalThis.seen = 10;",
      map: `const conf = context.getConfiguration();
        let onBuiltIns = 0;
        for (const holder of [Object.prototype, Math, Text, Mapper]) { try { holder.mark = 1; onBuiltIns++; } catch {} }
        context.write(line, calls++ + (globalThis.seen ?? 0) + conf.getInt("seen", 0) + onBuiltIns);
        globalThis.seen = 1; conf.setInt("seen", 1);`,
    }),
  });
  expect(problems).toEqual([]);
  expect((await readFiles(hdfs, "output"))["part-r-00000"]).toBe("a\t0\nb\t0\n");
});

test("a task cannot write outside its output folder by forging its frames", async () => {
  const { problems, hdfs } = await runProgram({
    files: { "input/a": "a" },
    source: job({
      reduce: `String.prototype.startsWith = () => false; new MultipleOutputs(context).write(key, 1, "../escaped");`,
    }),
  });
  expect(problems[0].message).toBe("This task cannot write the output ../escaped-r-00000.");
  expect(await readFiles(hdfs, ".")).toEqual({ "input/a": "a" });
});
