import { closeSync, openSync, readFileSync, statSync, writeSync } from "node:fs";
import { temporaryDataFolder } from "@howdah/storage/testing/temporary-data-folder";
import { expect, test } from "vitest";
import { builtInFileSystem } from "../built-in/built-in-file-system.ts";
import { putFiles, readFiles } from "../testing/files.ts";
import { formatSize } from "./format.ts";
import { OutputClosedError } from "./output.ts";
import { fsShellDriver } from "./testing/fs-shell-driver.ts";

async function start() {
  const shell = fsShellDriver(
    builtInFileSystem(temporaryDataFolder(), "s", { maxBytes: 1024, maxEntries: 100 }),
  );
  await putFiles(shell.hdfs, { "in/a": "1", "in/b": "333", "in/sub/c": "22" });
  await putFiles(shell.local, { "x[1].txt": "x", "d/a": "new", "d/z": "z" });
  return shell;
}

test.each([
  ["-chmod 600 in/a; -stat %A in/a", "rw-------\n"],
  ["-chmod -R go-r,g+wX in; -stat %a in/a in/sub in/sub/c", "620\n731\n620\n"],
  ["-chmod -w in/a; -chmod +t in; -stat %A in/a in", "r--r--r--\nrwxr-xr-t\n"],
  [
    "-setrep -w 3 in/sub; -du in/sub",
    "Replication 3 set: in/sub/c\nWaiting for in/sub/c ... done\n2  6  in/sub/c\n",
  ],
  ["-ls -C -S in; -ls -C -r in", "in/b\nin/a\nin/sub\nin/sub\nin/b\nin/a\n"],
  ["-ls -C hdfs://localhost:9000/user/s/in/s*", "hdfs://localhost:9000/user/s/in/sub/c\n"],
  ["-lsr -C in/", "in/a\nin/b\nin/sub\nin/sub/c\n"],
  ["-D dfs.blocksize=1m -Ddfs.replication=2 -copyFromLocal x[1].txt x; -stat '%o %r' x", "1048576 2\n"],
  ["-put d/* . ; -cat a z", "newz"],
  ["-copyToLocal in/b got; -put got back; -cat back", "333"],
  [
    "-touch -t 20200102:030405 in/a; -chmod 600 in/a; -cp -ptp in kept; -stat %a kept/a; -ls -C -t -r kept/.",
    expect.stringMatching(/^600\nkept\/a\n/),
  ],
  [
    "-concat in/a in/b in/sub/c; -truncate 5 in/a; -cat in/a; -find in",
    "Truncated in/a to length: 5\n13332in\nin/a\nin/sub\n",
  ],
  [
    "-count -q .",
    "         100              95            1024            1018            3            3                  6 .\n",
  ],
  [
    "-df -h",
    "Filesystem             Size  Used  Available  Use%\nhdfs://localhost:9000   1 K     6       1018    1%\n",
  ],
  ["-usage rmdir; -help rmdir", expect.stringMatching(/^Usage: .* -rmdir .*\n-rmdir .* :\n {2}Deletes/)],
  ["-mkdir -p .Trash/Current; -expunge -immediate; -rm -f *.log; -ls -C", "in\n"],
])("%s", async (lines, expected) => {
  const { run } = await start();
  let stdout = "";
  for (const line of lines.split("; ")) {
    const result = await run(line);
    expect(result.exitCode, result.stderr).toBe(0);
    stdout += result.stdout;
  }
  expect(stdout).toEqual(expected);
});

test.each([
  [
    "-mkdir /input",
    'mkdir: Permission denied: user=s, access=WRITE, inode="/":hdfs:supergroup:drwxr-xr-x',
    1,
  ],
  ["-ls hdfs://elsewhere/", "ls: Wrong FS: hdfs://elsewhere/, expected: hdfs://localhost:9000", 1],
  ["-ls in/[", "ls: Illegal file pattern", 1],
  ["-put d/a missing/", "put: `missing': No such file or directory", 1],
  ["-put d in/a", "put: `in/a': File exists", 1],
  ["-cp in/a in/*", "cp: `in/*': Too many matches", 1],
  ["-cp in .", "cp: `in' to `hdfs://localhost:9000/user/s/in': are identical", 1],
  ["-chown other in", "chown: changing ownership of 'in': User s is not a super user", 1],
  ["-chmod 999 in", "-chmod: chmod : mode '999' does not match the expected pattern.", 255],
  ["-setrep 0 in", "-setrep: replication must be >= 1", 255],
  ["-checksum in/a", "checksum: Howdah does not support", 1],
  ["-constructor", "-constructor: Unknown command", 255],
])("%s is refused", async (line, message, exitCode) => {
  const result = await (await start()).run(line);
  expect([result.stderr.slice(0, message.length), result.exitCode]).toEqual([message, exitCode]);
});

test("a move from local keeps a source that was not copied whole", async () => {
  const { hdfs, local, run } = await start();
  await putFiles(hdfs, { "d/a": "old" });
  expect(await run("-moveFromLocal d x[1].txt .")).toMatchObject({
    stderr: "moveFromLocal: `d/a': File exists\n",
    exitCode: 1,
  });
  expect(await readFiles(hdfs, "d")).toEqual({ a: "old", z: "z" });
  expect(await readFiles(local, ".")).toEqual({ "d/a": "new", "d/z": "z" });
});

test.runIf(process.platform === "linux")(
  "-getmerge writes into an open descriptor, as /dev/stdout is",
  async () => {
    const { local, run } = await start();
    const path = `${local.workingDirectory}/log`;
    const descriptor = openSync(path, "a");
    writeSync(descriptor, "before ");
    await run(`-getmerge in /dev/fd/${descriptor}`);
    writeSync(descriptor, " after");
    closeSync(descriptor);
    expect(readFileSync(path, "utf8")).toBe("before 1333 after");
  },
);

test("-text names a damaged SequenceFile, and prints a text that only begins like one", async () => {
  const { hdfs, run } = await start();
  await putFiles(hdfs, { cut: "SEQ\x06\x19org", plain: "SEQUENCE\n" });
  expect(await run("-text cut plain")).toEqual({
    stdout: "SEQUENCE\n",
    stderr: expect.stringMatching(/^text: .*cut/),
    exitCode: 1,
  });
});

test("-get -p keeps the time", async () => {
  const { hdfs, local, run } = await start();
  await hdfs.setModifiedTime("/user/s/in/sub/c", 5000);
  await run("-get -p in");
  expect(statSync(`${local.workingDirectory}/in/sub/c`).mtimeMs).toBe(5000);
});

test("a closed output ends -cat quietly, and does not cut -rm short", async () => {
  const { hdfs, run } = await start();
  const stdout = () => Promise.reject(new OutputClosedError());
  expect(await run("-cat in/a in/b", { stdout })).toMatchObject({ stderr: "", exitCode: 0 });
  await run("-rm -r in/*", { stdout });
  expect(await readFiles(hdfs, ".")).toEqual({});
});

test("an interrupted upload leaves nothing", async () => {
  const { hdfs, run } = await start();
  const interruption = new AbortController();
  async function* stdin() {
    yield Buffer.from("half");
    interruption.abort();
  }
  expect(await run("-put - typed", { stdin: stdin(), signal: interruption.signal })).toMatchObject({
    exitCode: 130,
  });
  expect(await hdfs.stat("/user/s/typed")).toBeUndefined();
  expect(await hdfs.quota()).toMatchObject({ usedBytes: 6 });
});

test("-tail -f follows what is appended", async () => {
  const { run } = await start();
  const interruption = new AbortController();
  let seen = "";
  const stdout = async (bytes: Uint8Array) => {
    seen += Buffer.from(bytes);
    if (seen === "1") await run("-appendToFile d/a in/a");
    else interruption.abort();
  };
  await run("-tail -f -s 100 in/a", { stdout, signal: interruption.signal });
  expect(seen).toBe("1new");
});

test("sizes are rounded as Hadoop rounds them", () => {
  const sizes = [1023, 1024, 1025, 2 ** 20 - 1, 1.5 * 2 ** 30].map((bytes) => formatSize(bytes, true));
  expect(sizes).toEqual(["1023", "1 K", "1.0 K", "1.0 M", "1.5 G"]);
});

test("-ls widens its columns for the longest owner", async () => {
  const { run } = await start();
  const { stdout } = await run("-ls -d /user /user/s/in");
  expect(stdout.match(/^.*supergroup/gm)).toEqual([
    "drwxr-xr-x   - hdfs supergroup",
    "drwxr-xr-x   - s    supergroup",
  ]);
});
