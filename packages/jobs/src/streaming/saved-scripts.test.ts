import { NOT_SOURCE } from "@howdah/compiler/source-text";
import { expect, test } from "vitest";
import { runMapper, runStreaming } from "../testing/run-streaming.ts";

test.each([
  ["m.py", '#!/usr/bin/env python3\nprint("雲\\t1")\n'],
  ["m.js", '#!/usr/bin/env node\nconsole.log("雲\\t1");\n'],
  ["m.php", '#!/usr/bin/env php\n<?php\necho "雲\\t1\\n";\n?>\n'],
])("%s runs the same with a byte order mark and CRLF", async (name, text) => {
  const { part, problems } = await runMapper(name, `\ufeff${text.replaceAll("\n", "\r\n")}`);
  expect([part, problems]).toEqual(["雲\t1\n", []]);
});

test("/bin/cat is the filter, even where the disk has a program by that path", async () => {
  const source = (path: string) => (path.endsWith("bin/cat") ? NOT_SOURCE : undefined);
  expect((await runStreaming({}, ["-mapper", "/bin/cat"], "a\n", { source })).part).toBe("a\t\n");
});
