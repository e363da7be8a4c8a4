import { expandGlob } from "@howdah/hdfs/glob/expand-glob";
import { putFile } from "@howdah/hdfs/testing/files";
import * as files from "@howdah/protocol/files";
import { createEntry, uploadProjectFile } from "@howdah/protocol/project-tree";
import { exportCsv, searchTopic } from "@howdah/protocol/viewer";
import { HOME, serverWith } from "@howdah/server/files/testing/files-server";
import { startWithProject } from "@howdah/server/projects/testing/test-project";
import { startTerminal } from "@howdah/server/terminal/testing/test-terminal";
import { describe, expect, onTestFinished, vi } from "vitest";
import { MB, pathOfLength, testBothSides, times } from "./both-sides.ts";

describe("HDFS and the viewer", () => {
  type Setting = Awaited<ReturnType<typeof serverWith>>;
  async function store(path: string, { api }: Setting) {
    await api.call(files.uploadFile, { query: { path }, body: "kept" });
    expect(String(await api.call(files.downloadFiles, { query: { path } }))).toBe("kept");
  }
  testBothSides<Setting>(
    () => serverWith({ a: "a" }),
    [
      [
        "bytes of a name",
        255,
        /limit=255/,
        (size, on) => store(`${HOME}/${"雲".repeat(84)}${"a".repeat(size - 252)}`, on),
      ],
      ["characters of a path", 8000, /path.*8000/, (size, on) => store(pathOfLength(HOME, size, "雲"), on)],
      ["levels of a path", 1000, /1000 levels/, (size, on) => store(HOME + "/a1".repeat(size - 2), on)],
      [
        "alternatives of a glob",
        1000,
        /1000 alternatives/,
        (size, { hdfs }) => expandGlob(hdfs, `${HOME}/{${times(size, (n) => `${n}/b`)}}`),
      ],
      [
        "levels of braces",
        32,
        /32 nested/,
        (size, { hdfs }) => expandGlob(hdfs, `${HOME}/${"{".repeat(size)}a${"}".repeat(size)}`),
      ],
      [
        "paths in a deletion",
        500,
        /paths.*500/,
        (size, { api }) =>
          api.call(files.deleteFiles, { body: { paths: times(size, (n) => `${HOME}/${n}`) } }),
      ],
      [
        "paths in a move",
        500,
        /transfers.*500/,
        (size, { api }) => {
          const transfers = times(size, (n) => ({ from: `${HOME}/${n}`, to: `${HOME}/moved` }));
          return api.call(files.moveFiles, { body: { transfers } });
        },
      ],
      [
        "bytes of a JSON request",
        MB,
        /too large/,
        (size, { api }) => {
          const body = { path: `${HOME}/b`, padding: "" };
          body.padding = "x".repeat(size - JSON.stringify(body).length);
          return api.call(files.createFolder, { body });
        },
      ],
      [
        "characters of a search",
        500,
        /500 characters/,
        async (size, { api }) =>
          (await api.subscribe(searchTopic, { path: `${HOME}/a`, text: "x".repeat(size) })).next(),
      ],
      [
        "rows of a CSV export",
        1_048_576,
        /too many lines/,
        async (size, { api }) => {
          const query = { path: `${HOME}/${size}` };
          await api.call(files.uploadFile, { query, body: "1\n".repeat(size) });
          await api.call(exportCsv, { query });
        },
      ],
    ],
  );
});

describe("a glob", () => {
  /** A folder of so many files, which takes so long to list. */
  async function expand(count: number, seconds: number) {
    vi.useFakeTimers({ toFake: ["performance"] });
    onTestFinished(() => void vi.useRealTimers());
    const tree = {
      stat: async () => ({ isDirectory: true }),
      async list() {
        vi.advanceTimersByTime(seconds * 1000);
        return times(count, (n) => ({ path: `/${1e7 + n}` }));
      },
    };
    expect((await expandGlob(tree, "/*")).length).toBe(count);
  }
  testBothSides(() => {}, [
    ["matches", 1_000_000, /more than 1000000 paths/, (size) => expand(size, 0)],
    ["seconds", 30, /over 30 s/, (size) => expand(1, size)],
  ]);
  testBothSides(serverWith, [
    [
      "characters",
      8000,
      /8000 characters/,
      (size, { hdfs }) => expandGlob(hdfs, `${HOME}/`.padEnd(size, "?")),
    ],
  ]);
});

describe("a project", () => {
  type Setting = Awaited<ReturnType<typeof startWithProject>>;
  const create = (path: string, { owner, params }: Setting) =>
    owner.call(createEntry, { params, body: { path, kind: "file" } });
  testBothSides<Setting>(
    () => startWithProject({}),
    [
      ["bytes of a name", 255, /too long.* 255 bytes/, (size, on) => create("a".repeat(size), on)],
      ["levels", 32, /too long.* 32 levels/, (size, on) => create(times(size, () => "a").join("/"), on)],
      ["characters of a path", 1024, /path.*1024/, (size, on) => create(pathOfLength("a", size), on)],
      [
        "bytes",
        64 * MB,
        /64 MB/,
        (size, { owner, params }) =>
          owner.call(uploadProjectFile, { params, query: { path: "a" }, body: Buffer.alloc(size) }),
      ],
    ],
  );
});

describe("the terminal", () => {
  type Setting = Awaited<ReturnType<typeof startTerminal>>;
  async function run(line: string, terminal: Setting) {
    const { exitCode, output } = await terminal.run(line);
    if (exitCode !== 0) throw new Error(output);
  }
  testBothSides<Setting>(startTerminal, [
    ["characters of a line", 16_384, /16384/, (size, on) => run("echo ".padEnd(size, "x"), on)],
    ["commands in a pipeline", 8, /at most 8/, (size, on) => run(`ls${" | cat".repeat(size - 1)}`, on)],
    [
      "bytes to sort, without line ends",
      64 * MB,
      /64 MB/,
      async (size, on) => {
        const text = `${"a".repeat(MB - 1)}\n`.repeat(64) + "b".repeat(size - 64 * (MB - 1));
        await putFile(on.server.fileSystemOf(on.owner.user), `${size}`, text);
        await run(`hadoop fs -cat ${size} | sort -u > sorted`, on);
      },
    ],
    [
      "lines to sort",
      1_000_000,
      /1000000 lines/,
      async (size, on) => {
        const { owner, params } = on;
        await owner.call(uploadProjectFile, { params, query: { path: `${size}` }, body: "a\n".repeat(size) });
        await run(`sort -u ${size}`, on);
      },
    ],
  ]);
});
