import { WORD_COUNT } from "@howdah/jobs/testing/run-streaming";
import { diagnosesOf } from "@howdah/protocol/marking";
import { expect, test } from "vitest";
import { parseLab } from "../format/lab.ts";
import { fileSet, wordCountLab } from "../testing/lab-files.ts";
import { markerFor } from "../testing/test-lab.ts";

test("a lab of Python scripts is marked, with tracebacks that lead to the student's line", async () => {
  const manifest = {
    program: "hadoop-streaming.jar",
    arguments:
      "-files mapper.py,reducer.py -input {input} -output {output} -mapper mapper.py -reducer reducer.py",
    require: { job: true },
  };
  const solution = Object.entries(WORD_COUNT).map(([name, text]) => [`solution/${name}`, text]);
  const files = fileSet(wordCountLab(manifest, Object.fromEntries(solution)));
  files.delete("hidden/quokka.txt");
  const markFiles = await markerFor(parseLab(files));
  const mark = async (reducer: string) =>
    (await markFiles(fileSet({ ...WORD_COUNT, "reducer.py": reducer }))).marking;

  expect(await mark(WORD_COUNT["reducer.py"])).toMatchObject({ passed: true });
  const forgetful = await mark(WORD_COUNT["reducer.py"].replace(/^print.*/m, ""));
  expect(forgetful.visible[0].faults).toMatchObject([{ id: "missing-rows", rows: [{ left: ["c\t1"] }] }]);
  expect(diagnosesOf(await mark("\n1 / 0"))).toMatchObject([
    { id: "program-error", place: { file: "reducer.py", line: 2 } },
  ]);
});
