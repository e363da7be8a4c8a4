import { putFile } from "@howdah/hdfs/testing/files";
import { whatIfPlan } from "@howdah/jobs/trace/what-if";
import { getMe } from "@howdah/protocol/accounts";
import { deleteEntries, listDeletions, uploadProjectFile } from "@howdah/protocol/project-tree";
import { listDeletedProjects } from "@howdah/protocol/projects";
import { importRoster } from "@howdah/protocol/rosters";
import { WhatIf } from "@howdah/protocol/trace";
import { Tokens } from "@howdah/server/accounts/tokens";
import { cleanUp } from "@howdah/server/operating/clean-up";
import { startWithProject } from "@howdah/server/projects/testing/test-project";
import { sweepReplays } from "@howdah/server/replay/retention";
import { keptJob } from "@howdah/server/replay/testing/kept-job";
import { wordCountWith } from "@howdah/server/runs/testing/test-runs";
import { ApiClient } from "@howdah/server/testing/api-client";
import { startTestServer } from "@howdah/server/testing/test-server";
import { describe, expect, onTestFinished, vi } from "vitest";
import { MB, requireAll, testBothSides, times } from "./both-sides.ts";

describe("a job that is kept for replay", () => {
  const files = { "input/a": "a\n" };
  const FS = "FileSystem.get(context.getConfiguration())";
  testBothSides(() => {}, [
    [
      "bytes of local files",
      8 * MB,
      /kept 1/,
      async (size) => {
        const { replays, user, jobId, localFiles } = await keptJob({
          source: wordCountWith(),
          args: ["-files", "a,b", "input", "output"],
          files,
          localFiles: { a: Buffer.alloc(MB), b: Buffer.alloc(size - MB) },
        });
        const kept = replays.load(user, jobId);
        const readers = ["a", "b"].map((name) => kept.open(`${localFiles.workingDirectory}/${name}`, true));
        requireAll(readers.filter(Boolean).length, 2);
      },
    ],
    [
      "files that tasks opened",
      1000,
      /did not write what it wrote/,
      async (size) => {
        const { hdfs, replay } = await keptJob({
          source: wordCountWith({
            map: `for (let n = 0; n < ${size}; n++) context.write(${FS}.readText("side/" + n), 1);`,
          }),
          files: { ...files, ...Object.fromEntries(times(size, (n) => [`side/${n}`, "old"])) },
        });
        await hdfs.delete(`${hdfs.workingDirectory}/side/${size - 1}`, false);
        await putFile(hdfs, `side/${size - 1}`, "new");
        expect((await replay((again) => again.map(0))).problem).toBeUndefined();
      },
    ],
    [
      "bytes of deleted files",
      1024 * MB,
      /no longer be replayed/,
      async (size) => {
        const { hdfs, folder, user, replays, jobId } = await keptJob({ source: wordCountWith(), files });
        await hdfs.delete(`${hdfs.workingDirectory}/input`, true);
        folder.sql("UPDATE blobs SET length_bytes = ?").run(size);
        sweepReplays(folder, user.id);
        replays.load(user, jobId);
      },
    ],
    [
      "bytes of output",
      16 * MB,
      /kept 0/,
      async (size) => {
        // Its line ends in a tab, a 1 and a line feed.
        const source = wordCountWith({ map: `context.write("x".repeat(${size - 3}), 1);` });
        const { hdfs, folder } = await keptJob({ source, files });
        await hdfs.delete(`${hdfs.workingDirectory}/output`, true);
        await folder.tidy();
        requireAll(folder.sql("SELECT count(*) FROM blobs WHERE length_bytes = ?").pluck().get(size), 1);
      },
    ],
  ]);
  testBothSides(
    () => keptJob({ source: wordCountWith(), files }),
    [
      [
        "maps of a what-if",
        1000,
        /more than 1000 maps/,
        (size, { replays, user, jobId }) => {
          const { plan } = replays.load(user, jobId).record;
          const splits = [{ ...plan.splits[0], length: size }];
          expect(whatIfPlan({ ...plan, splits }, { splitBytes: 1 }).splits).toHaveLength(size);
        },
      ],
      ["reducers of a what-if", 64, /<=64/, (reducers) => WhatIf.parse({ reducers })],
      [
        "replays at once",
        4,
        /4 replays running/,
        async (size, { replay }) => {
          const outcomes = await Promise.allSettled(times(size, () => replay((again) => again.map(0))));
          for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
        },
      ],
    ],
  );
});

describe("what a user keeps", () => {
  type Setting = Awaited<ReturnType<typeof startWithProject>>;
  testBothSides<Setting>(startWithProject, [
    [
      "runs",
      1000,
      /kept 1000/,
      async (size, { server: { folder }, owner }) => {
        const add = folder.sql(`INSERT INTO runs (user_id, origin, entry, args_json, state, created_at_ms)
          VALUES (?, 'command-line', 'Main.ts', '[]', 'succeeded', ?)`);
        await folder.commit(() => {
          folder.sql("DELETE FROM runs").run();
          times(size, () => add.run(owner.user.id, Date.now()));
        });
        requireAll(size - (await cleanUp(folder)).runs, size);
      },
    ],
    [
      "deleted projects",
      100,
      /kept 100/,
      async (size, { server, owner }) => {
        server.folder.sql("DELETE FROM projects").run();
        await server.projects.editList(owner.user, (list) =>
          times(size, (n) => list.delete(list.add(`P${n}`))),
        );
        requireAll((await owner.call(listDeletedProjects)).length, size);
      },
    ],
    [
      "bytes of a project's deleted files",
      64 * MB,
      /kept 1/,
      async (size, { server, owner, params }) => {
        server.folder.sql("DELETE FROM project_deletions").run();
        for (const bytes of [2 * MB, size - 2 * MB]) {
          await owner.call(uploadProjectFile, { params, query: { path: "a" }, body: Buffer.alloc(bytes) });
          await owner.call(deleteEntries, { params, body: { paths: ["a"] } });
        }
        requireAll((await owner.call(listDeletions, { params })).length, 2);
      },
    ],
  ]);
});

describe("signing in", () => {
  type Setting = Awaited<ReturnType<typeof startTestServer>>;
  /** The clock stands still from the token's issue until its last millisecond. */
  async function after(seconds: number, issue: () => Promise<() => Promise<unknown>>) {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const use = await issue();
    vi.setSystemTime(Date.now() + seconds * 1000 - 1);
    await use();
  }
  const link = ({ folder, owner }: Setting) => new Tokens(folder, "link").issue(owner.user);
  testBothSides<Setting>(startTestServer, [
    [
      "seconds of a link",
      24 * 3600,
      /link/,
      (size, server) =>
        after(size, async () => {
          const token = await link(server);
          return () => server.owner.signIn(token);
        }),
    ],
    [
      "seconds of a session from a password",
      12 * 3600,
      /[Ss]ign/,
      (size, server) =>
        after(size, async () => {
          const name = `s${size}`;
          const { classId, teacher } = await server.addClass({ students: [] });
          const body = { students: [{ name, fullName: "" }] };
          const [slip] = await teacher.call(importRoster, { params: { classId }, body });
          const client = new ApiClient(server.url);
          await client.signInWithPassword(name, slip.password);
          return () => client.call(getMe);
        }),
    ],
    [
      "seconds of a session from a link",
      30 * 24 * 3600,
      /[Ss]ign/,
      (size, server) =>
        after(size, async () => {
          await server.owner.signIn(await link(server));
          return () => server.owner.call(getMe);
        }),
    ],
  ]);
});
