import { diskFullError } from "@howdah/hdfs/built-in/storage-errors";
import { OverlayFileSystem } from "@howdah/hdfs/overlay/overlay-file-system";
import { job } from "@howdah/jobs/testing/programs";
import { expect, onTestFinished, test, vi } from "vitest";
import { parseLab } from "../format/lab.ts";
import { fileSet, wordCountLab } from "../testing/lab-files.ts";
import { testHost } from "../testing/test-lab.ts";
import { makeAnswerKey } from "./answer-key.ts";
import { markProject } from "./mark-project.ts";

/** Marks a program, and kills the drivers of the runs with these numbers, which start at 1. */
async function markWithDeaths(manifest: object, deaths: number[], source = job()) {
  const files = fileSet(wordCountLab(manifest));
  files.delete("hidden/quokka.txt");
  const lab = parseLab(files);
  const host = await testHost();
  const key = await makeAnswerKey(lab, host);
  const admit = host.pool.admit.bind(host.pool);
  let runs = 0;
  vi.spyOn(host.pool, "admit").mockImplementation(async (request) => {
    const dies = deaths.includes(++runs);
    const crew = await admit(request);
    const start = crew.start.bind(crew);
    crew.start = (greeting, code) => {
      if (!dies) return start(greeting, code);
      // Without a program to run, it cannot finish before the signal arrives.
      const worker = start(greeting, "for (;;);");
      process.kill(worker.processId!, "SIGKILL");
      return worker;
    };
    return crew;
  });
  return (await markProject(lab, key, fileSet({ "Main.ts": source }), host)).marking;
}

const SHAKE = { require: { shake: true } };

test.each([
  ["the run", {}, [1]],
  ["Shake", SHAKE, [2]],
])("one death in %s costs no marks", async (_, manifest, deaths) => {
  expect(await markWithDeaths(manifest, deaths)).toMatchObject({ passed: true });
});

test.each([
  ["the run", {}, [1, 2]],
  ["Shake", SHAKE, [2, 3]],
])("two deaths in %s give no mark, rather than a wrong one", async (_, manifest, deaths) => {
  await expect(markWithDeaths(manifest, deaths)).rejects.toThrow(/Marking was cut short.*SIGKILL/);
});

test.each([
  "const deeper = () => deeper() + 1; deeper();",
  "throw new IOException('').diagnosed('worker-died');",
  "throw new IOException('').diagnosed('internal-error');",
  "throw new IOException('No space left on device').diagnosed('disk-full');",
  "throw new IOException('').diagnosed('invalid-job', { size: 1n });",
  "throw Object.defineProperty(new Error(), 'message', { get() { throw this; } });",
])("a program cannot pass its failure off as the machine's: %s", async (code) => {
  for (const source of [job({ setUp: code }), job({ map: code })]) {
    const { visible } = await markWithDeaths({}, [], source);
    expect(visible).toMatchObject([{ passed: false, problems: [{ id: "program-error" }] }]);
  }
});

test("a full disk gives no mark, even if the program is the one to tell of it", async () => {
  const full = diskFullError(Object.assign(new Error(), { code: "ENOSPC" }));
  const rename = vi.spyOn(OverlayFileSystem.prototype, "rename").mockRejectedValue(full);
  onTestFinished(() => rename.mockRestore());
  const source = job({ after: "FileSystem.get(new Configuration()).rename('output', 'moved');" });
  await expect(markWithDeaths({}, [], source)).rejects.toThrow(/Marking was cut short.*No space left/);
});
