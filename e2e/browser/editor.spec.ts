import type { Locator, Page } from "@playwright/test";
import { editorOf, openNewFiles, runFromPalette, savedText, shownCode } from "./support/editor.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";

function suggestion(page: Page, name: string | RegExp): Locator {
  return page
    .locator(".suggest-widget")
    .getByRole("listitem", { name })
    .or(page.locator(".suggest-widget").getByRole("option", { name }))
    .first();
}

async function showProblems(page: Page): Promise<Locator> {
  await page.getByRole("tab", { name: /^(Problems|問題)/ }).click();
  return page.getByRole("tree", { name: /^(Problems|問題)$/ }).getByRole("treeitem");
}

test("the first project has no problems, and the API explains itself on hover", async ({ page }) => {
  await page.goto("/");
  await showProblems(page);
  await expect(page.getByText("No problems")).toBeVisible();
  await shownCode(page).getByText("Mapper", { exact: true }).first().hover();
  await expect(page.locator(".monaco-hover:visible")).toContainText("Turns each input record");
  await page.mouse.move(0, 0);
  await expect(page.locator(".monaco-hover:visible")).toHaveCount(0);
  await expectAccessible(page);
});

test("a completion imports its name, from the API or from another file", async ({ page, howdah }) => {
  await openNewFiles(page, howdah, { "a.ts": "", "工具 箱.ts": "export const stopWords = [];\n" });
  await page.keyboard.type("tokeniz");
  await suggestion(page, /^tokenize.*hadoop/).click();
  await expect(shownCode(page)).toContainText("import");
  await page.keyboard.type(";stopWo");
  await suggestion(page, /^stopWords/).click();
  await expect
    .poll(() => savedText(howdah, "a.ts"))
    .toBe('import { tokenize } from "hadoop";\nimport { stopWords } from "./工具 箱";\n\ntokenize;stopWords');
});

for (const name of ["mapper", "reducer", "partitioner"]) {
  test(`the ${name} snippet brings its imports and has no type error`, async ({ page, howdah }) => {
    await openNewFiles(page, howdah, { "a.ts": "\nmissing;\n" });
    await page.keyboard.type(name);
    await suggestion(page, new RegExp(`^${name}.*Snippet`)).click();
    await expect.poll(() => savedText(howdah, "a.ts")).toMatch(/^import .* from "hadoop";\nclass My/);
    await expect(await showProblems(page)).toHaveText([/Cannot find name 'missing'.*a\.ts:7:1/]);
  });
}

test("the driver snippet adds to the file's own import, and lacks only its classes", async ({
  page,
  howdah,
}) => {
  await openNewFiles(page, howdah, { "a.ts": 'import { Job } from "hadoop";\n' });
  await page.keyboard.press("Control+End");
  await page.keyboard.type("driver");
  await suggestion(page, /^driver.*Snippet/).click();
  await expect
    .poll(() => savedText(howdah, "a.ts"))
    .toMatch(/^import { Job, Configuration, .*\nexport function/);
  await expect(await showProblems(page)).toHaveText([/'MyMapper'/, /'MyReducer'/]);
});

test("an edit shows the type error that it causes in another file, and the list leads there", async ({
  page,
  howdah,
}) => {
  await openNewFiles(page, howdah, {
    "limit.ts": "export const limit = 1",
    "use.ts": 'import { limit } from "./limit";\nlimit.toFixed();\n',
  });
  await page.keyboard.press("End");
  await page.keyboard.type(" > 0");
  const problems = await showProblems(page);
  await expect(problems).toHaveText([/'toFixed' does not exist on type 'boolean'.*use\.ts:2:7/]);
  await expectAccessible(page);
  await problems.click();
  await expect(editorOf(page, "use.ts")).toBeFocused();
  await expect(page.getByText("Ln 2, Col 7")).toBeVisible();
});

test("checking starts although the connection failed while it was loading", async ({ page, howdah }) => {
  await page.route("**/assets/worker-main-*", (route) => route.abort(), { times: 1 });
  await openNewFiles(page, howdah, { "a.ts": "missing;" });
  await expect(await showProblems(page)).toHaveText([/Cannot find name 'missing'/]);
});

test("an editor that loads late leaves the keyboard in the field where it is", async ({ page }) => {
  const field = page.getByRole("textbox", { name: "Arguments" });
  await page.route("**/assets/monaco-*.js", (route) => field.click().then(() => route.continue()));
  await page.goto("/", { waitUntil: "commit" });
  await expect(shownCode(page)).toContainText("TokenizerMapper");
  await expect(field).toBeFocused();
});

test("programs see ES2023 and the console, but neither the DOM nor the API's internals", async ({
  page,
  howdah,
}) => {
  await openNewFiles(page, howdah, {
    "a.ts":
      'import { hashBytes } from "hadoop";\nconsole.log([1].toReversed());\nnew Text();\nclass Map {}\n',
  });
  await expect(await showProblems(page)).toHaveText([/hashBytes/, /Cannot find name 'Text'/]);
});

test("definition and rename cross files, whatever their names", async ({ page, howdah }) => {
  const other = "資料 100%/b.ts";
  await openNewFiles(page, howdah, {
    "a.ts": `limit;\nimport { limit } from "./資料 100%/b";\nconsole.log({ limit });\n`,
    [other]: "\nexport const limit = 1;\n",
  });
  await page.keyboard.press("F2");
  await page.getByRole("textbox", { name: /Rename input/ }).fill("most");
  await page.keyboard.press("Enter");
  await expect.poll(() => savedText(howdah, other)).toBe("\nexport const most = 1;\n");
  await expect
    .poll(() => savedText(howdah, "a.ts"))
    .toBe(`most;\nimport { most } from "./資料 100%/b";\nconsole.log({ limit: most });\n`);
  await page.keyboard.press("F12");
  await expect(editorOf(page, other)).toBeFocused();
  await expect(page.getByText("Ln 2, Col 14")).toBeVisible();
});

test("the definition of a Hadoop name opens its declaration, which survives a reload", async ({
  page,
  howdah,
}) => {
  await openNewFiles(page, howdah, { "a.ts": 'tokenize("");\nimport { tokenize } from "hadoop";\n' });
  await page.keyboard.press("F12");
  await expect(shownCode(page)).toContainText("declare function tokenize");
  await page.reload();
  await expect(shownCode(page)).toContainText("declare function tokenize");
});

test("formatting keeps a file's line endings and byte order mark", async ({ page, howdah }) => {
  await openNewFiles(page, howdah, { "a.ts": "\ufefffunction f(a:number){\r\nreturn a+1\r\n}\r\n" });
  await runFromPalette(page, "Format the file");
  await expect
    .poll(() => savedText(howdah, "a.ts"))
    .toBe("\ufefffunction f(a: number) {\r\n  return a + 1\r\n}\r\n");
});

test("Ctrl+Space is left to the input method, and Alt+/ suggests", async ({ page, howdah }) => {
  await openNewFiles(page, howdah, { "a.ts": "" });
  const wasTaken = page.evaluate(
    `new Promise((resolve) => addEventListener("keydown", (event) => event.code === "Space" && setTimeout(() => resolve(event.defaultPrevented)), true))`,
  );
  await page.evaluate("0");
  await page.keyboard.press("Control+Space");
  expect(await wasTaken).toBe(false);
  await page.keyboard.press("Alt+/");
  await expect(suggestion(page, /^Array/)).toBeInViewport({ ratio: 0.9 });
});

test("the API reference finds a member by its name", async ({ page }) => {
  await page.goto("/reference");
  // Code blocks get their height with the editor.
  await expect(shownCode(page)).toContainText("TokenizerMapper");
  await page.getByRole("searchbox", { name: "Search the API" }).fill("combiner");
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Job\.setCombinerClass/ }).click();
  await expect(page.getByRole("heading", { name: "setCombinerClass" })).toBeInViewport();
  await expect(page.getByRole("article")).toContainText('import { Job } from "hadoop"');
  await expectAccessible(page);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-TW" });

  test("text composed with Zhuyin arrives once", async ({ page, howdah, context }) => {
    await openNewFiles(page, howdah, { "a.ts": "// " });
    await page.keyboard.press("End");
    const browser = await context.newCDPSession(page);
    for (const text of ["ㄋ", "ㄋㄧ", "你", "你ㄏㄠ"]) {
      await browser.send("Input.imeSetComposition", {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
      await expect.poll(() => savedText(howdah, "a.ts")).toBe(`// ${text}`);
    }
    await browser.send("Input.insertText", { text: "你好" });
    await expect.poll(() => savedText(howdah, "a.ts")).toBe("// 你好");
  });

  test("full-width punctuation is fixed in code and kept in text", async ({ page, howdah }) => {
    await openNewFiles(page, howdah, { "a.ts": 'console.log（"你好，世界"）； // 真的！\n' });
    const problems = await showProblems(page);
    await expect(problems).toHaveText([/「（」是全形字元/, /「）」/, /「；」/]);
    await problems.first().click();
    await page.keyboard.press("Control+.");
    await expect(page.getByText("將程式碼中的全形字元全部改為半形")).toBeVisible();
    await page.keyboard.press("Enter");
    await expect.poll(() => savedText(howdah, "a.ts")).toBe('console.log("你好，世界"); // 真的！\n');
  });

  test("type errors and the editor's own menu are in Chinese", async ({ page, howdah }) => {
    await openNewFiles(page, howdah, { "a.ts": "missing;\n" });
    await expect(await showProblems(page)).toHaveText([/找不到名稱 'missing'/]);
    await shownCode(page).click({ button: "right" });
    await expect(page.getByRole("menuitem", { name: /移至定義/ })).toBeVisible();
  });
});
