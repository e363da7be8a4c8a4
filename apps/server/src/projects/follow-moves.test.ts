import { moveEntries } from "@howdah/protocol/project-tree";
import { expect, test } from "vitest";
import { startWithProject } from "./testing/test-project.ts";

const files = {
  "Main.ts": `import { Job } from "hadoop";\r\nimport { M } from "./lib/M";\r\nimport './lib/R.ts';\r\nimport "./gone"; (`,
  "lib/M.ts": `export * from "./R.js";`,
  "lib/R.ts": "",
  "notes.txt": `from "./lib/M"`,
  "run.json": `{"configurations": [{"name": "Main.ts", "program": "Main.ts"}]}`,
};

async function afterMoving(from: string, to: string) {
  const { owner, params, tree } = await startWithProject(files);
  await owner.call(moveEntries, { params, body: { moves: [{ from, to }] } });
  return tree();
}

test("imports follow a renamed folder, in their own style, and nothing else changes", async () => {
  expect(await afterMoving("lib", "工具")).toMatchObject({
    "Main.ts": files["Main.ts"].replaceAll("./lib/", "./工具/"),
    "工具/M.ts": files["lib/M.ts"],
    "notes.txt": files["notes.txt"],
    "run.json": files["run.json"],
  });
});

test("a moved program keeps its imports and its run configuration", async () => {
  expect(await afterMoving("Main.ts", "jobs/$& first.ts")).toMatchObject({
    "jobs/$& first.ts": files["Main.ts"].replaceAll("./lib/", "../lib/"),
    "run.json": `{"configurations": [{"name": "Main.ts", "program": "jobs/$& first.ts"}]}`,
  });
});
