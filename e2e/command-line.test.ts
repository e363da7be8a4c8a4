import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { AVERAGE, program, READINGS } from "@howdah/coach/testing/programs";
import { builtInFileSystem } from "@howdah/hdfs";
import { putFile } from "@howdah/hdfs/testing/files";
import { job } from "@howdah/jobs/testing/programs";
import { WORD_COUNT } from "@howdah/jobs/testing/run-streaming";
import { type Texts, wordCountLab } from "@howdah/labs/testing/lab-files";
import { getMe } from "@howdah/protocol/accounts";
import { ApiClient } from "@howdah/server/testing/api-client";
import { temporaryDataFolder, temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { expect, test } from "vitest";
import { version } from "../package.json";
import { builtCli } from "./browser/support/howdah-process.ts";
import { startHowdah } from "./operating/start-howdah.ts";

/** Runs the built command in an empty folder, which is also its home. */
function howdah(args: string[], env: NodeJS.ProcessEnv = {}) {
  const cwd = temporaryPath();
  const home = { HOME: cwd, LOCALAPPDATA: cwd, XDG_DATA_HOME: undefined, HOWDAH_DATA: undefined };
  return new Promise<{ code: unknown; stdout: string; stderr: string; cwd: string }>((resolve) =>
    execFile(
      process.execPath,
      [builtCli, ...args],
      { cwd, env: { ...process.env, ...home, ...env } },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr, cwd }),
    ),
  );
}

test("--version and --help answer without making a data folder", async () => {
  expect(await howdah(["--version"])).toMatchObject({ code: 0, stdout: `${version}\n` });
  const help = await howdah(["serve", "--help"]);
  expect(help).toMatchObject({ code: 0, stdout: expect.stringContaining("--port N") });
  expect(readdirSync(help.cwd)).toEqual([]);
});

test.each([
  [[], "A command is needed"],
  [["constructor"], 'There is no command "constructor"'],
  [["--data"], "--data needs a folder"],
  [["serve", "--port", "80a"], "--port needs a number"],
  [["serve", "--prot", "80"], "--prot"],
  [["serve", "--host="], "--host needs an address"],
  [["serve", "--tls-cert", "cert.pem"], "--tls-cert and --tls-key go together"],
  [["serve", "--public-url", "https://class.test/howdah"], "--public-url needs an address with no path"],
  [["serve", "--public-url", "class.test:8443"], "--public-url needs an address with no path"],
  [["serve", "--trust-proxy", "0.0.0.0/0"], "--trust-proxy needs an address or a range"],
  [["serve", "--log-level", "loud"], "--log-level needs one of"],
  [["shake"], "howdah shake needs a program"],
])("howdah %j is a mistake of usage", async (args, message) => {
  expect(await howdah(args)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("the data folder is --data, before or after the command, else HOWDAH_DATA, else in the home", async () => {
  const databasesAfter = async (args: string[], env?: NodeJS.ProcessEnv) => {
    const paths = readdirSync((await howdah(args, env)).cwd, { recursive: true, encoding: "utf8" });
    return paths.filter((path) => path.endsWith("howdah.db")).map(dirname);
  };
  const env = { HOWDAH_DATA: "from-env" };
  expect(await databasesAfter(["--data", "before", "login-link"], env)).toEqual(["before"]);
  expect(await databasesAfter(["fs", "--data=after", "-ls"], env)).toEqual(["after"]);
  expect(await databasesAfter(["login-link"], env)).toEqual(["from-env"]);
  expect(await databasesAfter(["login-link"])).toEqual([expect.stringContaining("howdah")]);
});

test("a data folder that cannot be made is explained in one line", async () => {
  const { code, stderr } = await howdah(["--data", join(builtCli, "data"), "login-link"]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^howdah: Cannot use the data folder .*\n$/)]);
});

test.each(["check", "shake"])("howdah %s gives no verdict without its data folder", async (command) => {
  const target = command === "check" ? "." : builtCli;
  expect(await howdah(["--data", join(builtCli, "data"), command, target])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Cannot use the data folder"),
  });
});

test("the first start prints a link that signs in, and login-link prints another", async () => {
  const server = await startHowdah();
  expect(server.printedLink).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/sign-in#[\w-]{43}$/);

  const link = new URL(await server.cli("login-link"));
  const client = new ApiClient(link.origin);
  await client.signIn(link.hash.slice(1));
  expect(await client.call(getMe)).toMatchObject({ name: "owner" });

  await server.stop();
  await server.start();
  expect(server.printedLink).toBe(`${link.origin}/`);
});

test("a port that is in use is explained", async () => {
  const { port } = new URL((await startHowdah()).url);
  expect(await howdah(["serve", "--port", port])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
});

test.each(["SIGINT", "SIGTERM"] as const)(
  "%s stops the server cleanly, with a socket open",
  async (signal) => {
    const server = await startHowdah();
    await server.api.openSocket();
    expect(await server.stop(signal)).toBe(0);
    expect(server.log).toBe("");
    expect(existsSync(join(server.dataPath, "howdah.db-wal"))).toBe(false);
  },
);

test("a server that npm started stops when its shell is ended", async () => {
  const command = `"${process.execPath}" "${builtCli}" --data "${temporaryPath()}" serve --port 0 && exit`;
  const shell = spawn(command, { shell: true, env: { ...process.env, npm_lifecycle_event: "start" } });
  await once(shell.stdout, "data");
  shell.kill();
  // The pipes close only when the server, which shares them, has ended too.
  expect(await once(shell, "close")).toEqual([null, "SIGTERM"]);
});

test.each([
  [0, "The answer holds", program()],
  [
    0,
    "depends-on-reducer-count",
    program({ reducer: 'n = 0; cleanup(context) { context.write("n", this.n); }', reduce: "this.n++;" }),
  ],
  [1, "reducer-as-combiner", program({ reduce: AVERAGE, job: "job.setCombinerClass(Totals);" })],
  [2, "cannot run", program({ map: "throw new Error();" })],
  [2, "cannot run", "export function main( {"],
  [2, "No such file", undefined],
])("howdah shake exits with %i, saying %s, and writes nothing", async (code, words, source) => {
  const folder = temporaryDataFolder();
  const hdfs = builtInFileSystem(folder, "owner");
  await putFile(hdfs, "input/a", READINGS);
  const file = join(temporaryPath(), "Main.ts");
  if (source) writeFileSync(file, source);
  const result = await howdah(["--data", folder.path, "shake", file, "input", "output"], { LC_ALL: "C" });
  expect([result.code, result.stdout + result.stderr]).toEqual([code, expect.stringContaining(words)]);
  expect(await hdfs.stat("/user/owner/output")).toBeUndefined();
});

function folderOf(texts: Texts) {
  const root = temporaryPath();
  for (const [path, text] of Object.entries(texts)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

test.each<[number, RegExp, Texts, Texts?]>([
  [0, /Passed {2}visible\/small.txt.*Passed {2}hidden\/quokka.txt.*2 of 2 points\n$/s, wordCountLab()],
  [
    1,
    /Passed {2}visible.*Failed {2}hidden.*Expected: "zebra\\t2".*1 of 2 points\n$/s,
    wordCountLab(),
    { "Main.ts": job({ map: "for (const word of tokenize(line)) context.write(word[0], 1);" }) },
  ],
  [2, /The solution fails on visible\/small.txt/, wordCountLab({}, { "solution/Main.ts": "export {" })],
  [2, /lab.json: .*"requires"/, wordCountLab({ requires: {} })],
])("howdah check exits with %i, saying %s", async (code, words, lab, project) => {
  const folders = (project ? [lab, project] : [lab]).map(folderOf);
  const result = await howdah(["check", ...folders], { LC_ALL: "C" });
  expect([result.code, result.stdout + result.stderr]).toEqual([code, expect.stringMatching(words)]);
});

test.each<[RegExp, Texts]>([
  [/解答沒有通過 visible\/small.txt/, wordCountLab({}, { "solution/Main.ts": "export {" })],
  [/lab.json：.*\p{sc=Han}/u, wordCountLab({ requires: {} })],
  [/實驗中沒有 lab.json/, { "handout.md": "" }],
])("howdah check names a lab's fault in the locale's language: %s", async (words, lab) => {
  const { code, stderr } = await howdah(["check", folderOf(lab)], { LC_ALL: "zh_TW.UTF-8" });
  expect([code, stderr]).toEqual([2, expect.stringMatching(words)]);
});

test("only `serve` loads the web server", () => {
  const folder = dirname(builtCli);
  const loadsFastify = (name: string): boolean => {
    const code = readFileSync(join(folder, name), "utf8");
    const imports = [...code.matchAll(/(?:from|import)"\.\/([\w-]+\.js)"/g)];
    return code.includes("FST_ERR_") || imports.some(([, imported]) => loadsFastify(imported!));
  };
  const entries = readdirSync(folder).filter((name) => /^(main|[a-z-]+-command-\w+)\.js$/.test(name));
  expect(entries.filter(loadsFastify)).toEqual([expect.stringMatching(/^main-serve-command/)]);
});

test("streaming runs scripts from the disk with no Python on the PATH, and shake streaming takes the same options", async () => {
  const folder = temporaryPath();
  const env = { HOWDAH_DATA: join(folder, "data"), PATH: "" };
  for (const [name, text] of Object.entries({ ...WORD_COUNT, words: "b a b\n" }))
    writeFileSync(join(folder, name), text);
  await howdah(["fs", "-put", join(folder, "words"), "in"], env);
  const scripts = Object.keys(WORD_COUNT).map((name) => join(folder, name));
  const paths = ["-input", "in", "-output", "out"];
  const commands = ["-mapper", "python3 mapper.py", "-reducer", "reducer.py"];
  expect(await howdah(["streaming", "-files", scripts.join(), ...paths, ...commands], env)).toMatchObject({
    code: 0,
  });
  expect((await howdah(["fs", "-cat", "out/part-00000"], env)).stdout).toBe("a\t1\nb\t2\n");
  expect(await howdah(["shake", "streaming", ...paths, "-mapper", "cat"], env)).toMatchObject({ code: 0 });
});

const PRINTS = (text: string) => `export function main() { console.log("${text}"); }`;
const big5Source = Buffer.from(PRINTS("\xb6\xb3"), "latin1");
const STREAMS = ["streaming", "-input", "input", "-output", "output"];

test.each([
  ["UTF-16", "Main.ts", Buffer.from(PRINTS("a"), "utf16le")],
  ["Big5", "Main.ts", big5Source],
  ["Big5", "imported.ts", big5Source],
  ["UTF-16", "mapper.php", Buffer.from('\ufeff<?php echo "a";', "utf16le")],
])("source in %s is refused by its name, not run garbled: %s", async (_, name, bytes) => {
  const folder = temporaryPath();
  const [main, file] = [join(folder, "Main.ts"), join(folder, name)];
  writeFileSync(main, 'export { main } from "./imported";');
  writeFileSync(file, bytes);
  const args = name.endsWith(".ts") ? ["run", main] : [...STREAMS, "-files", file, "-mapper", name];
  expect(await howdah(args)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`${name} is not UTF-8 text`),
  });
});

test("an import from outside the program's folder needs that folder named, as its error says", async () => {
  const root = temporaryPath();
  for (const name of ["jobs", "lib"]) mkdirSync(join(root, name));
  const main = join(root, "jobs", "Main.ts");
  writeFileSync(main, 'export { main } from "../lib/shared";');
  writeFileSync(join(root, "lib", "shared.ts"), `\ufeff${PRINTS("\ufffd")}\r\n`);
  expect((await howdah(["run", main])).stderr).toContain("-Dlib=FOLDER");
  expect(await howdah(["run", main, `-Dlib=${join(root, "lib")}`])).toMatchObject({
    code: 0,
    stdout: "\ufffd\n",
  });
});
