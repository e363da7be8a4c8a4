import { expect, test } from "vitest";
import { Advice } from "./advice.ts";
import { AdviceId } from "./advice-id.ts";
import { explain, type Language } from "./explain.ts";

function placeholders(id: Advice["id"], language: Language) {
  const asked = new Set<string | symbol>();
  explain({ id, details: new Proxy({}, { get: (_, name) => asked.add(name) }) }, language);
  return asked;
}

test.each(Advice.shape.id.options)("%s tells the same details in both languages", (id) => {
  expect(placeholders(id, "zh-TW")).toEqual(placeholders(id, "en"));
  expect(explain({ id, details: {} }, "zh-TW").advice).toMatch(/\p{Script=Han}/u);
});

test("a detail is put in as it is, even if it looks like a placeholder", () => {
  const diagnosis = {
    id: AdviceId.enum["setting-misspelt"],
    details: { name: "{{similar}}", similar: "$&" },
  };
  expect(explain(diagnosis, "en").found).toBe("The setting {{similar}} is read, but $& is what is set");
});
