import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { compile } from "./index.ts";

const SECRET = "kept-on-disk";
const folder = mkdtempSync(join(tmpdir(), "howdah-compiler-"));
const fromHere = `./${relative(process.cwd(), folder)}`;
const inputMap = JSON.stringify({ version: 3, sources: [SECRET], names: [], mappings: "AAAA" });

mkdirSync(join(folder, "d"));
writeFileSync(join(folder, "d", `${SECRET}.js`), `export default "${SECRET}";`);
writeFileSync(join(folder, "module.js"), `console.log("${SECRET}");`);
writeFileSync(join(folder, "data.json"), `"${SECRET}"`);
writeFileSync(join(folder, "input.map"), inputMap);
writeFileSync(join(folder, "tsconfig.json"), `{ ${SECRET}`);
afterAll(() => rmSync(folder, { recursive: true }));

function compileAlone(source: string, entry = "main.ts") {
  return compile(entry, (path) => (path === entry ? source : undefined));
}

test.each(
  [folder, fromHere, pathToFileURL(folder).href].flatMap((at) => [
    `import "${at}/module.js";`,
    `export * from "${at}/module.js";`,
    `require("${at}/module.js");`,
    `import(\`${at}/d/\${name}.js\`);`,
    ...["json", "text", "bytes"].map(
      (type) => `export { default } from "${at}/data.json" with { type: "${type}" };`,
    ),
  ]),
)("refuses %s", async (source) => {
  const result = await compileAlone(source);
  expect(result.ok).toBe(false);
  expect(JSON.stringify(result)).not.toContain(SECRET);
});

test.each([
  "require",
  "(require as any)",
  "require!",
  "module.require",
  'module["req" + "uire"]',
  "(true && require)",
])("%s with a computed name cannot tell what a folder holds", async (callee) => {
  const outcome = async (name: string) =>
    JSON.stringify(await compileAlone(`${callee}("${fromHere}/${name}/" + name);`)).replace(`/${name}/`, "");
  expect(await outcome("d")).toBe(await outcome("e"));
});

test.each([
  `//# sourceMappingURL=${pathToFileURL(folder).href}/input.map`,
  `/*@ sourceMappingURL=${folder}/input.map */`,
  `//# sourceMappingURL=${fromHere}/input.map`,
  `//# sourceMappingURL=data:application/json;base64,${btoa(inputMap)}`,
])("ignores %s", async (comment) => {
  const result = await compileAlone(`console.log(1);\n${comment}`);
  expect(result.ok && JSON.parse(result.program.sourceMap).sources).toEqual(["main.ts"]);
});

test("a tsconfig.json on the disk beside the entry's path is not read", async () => {
  expect(
    await compileAlone("export const a = 1;", `${relative(process.cwd(), folder)}/main.ts`),
  ).toMatchObject({
    ok: true,
  });
});
