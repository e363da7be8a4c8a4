import fc from "fast-check";
import { expect, test } from "vitest";
import { hdfsRoute, sourceRoute } from "./routes.ts";

const name = fc
  .string({ unit: fc.constantFrom(..."a.%#?&\\ '\"<$:*西😀"), minLength: 1 })
  .filter((text) => !/^\.\.?$/.test(text));

test("any path survives the address bar", () => {
  fc.assert(
    fc.property(fc.array(name, { minLength: 1 }), (names) => {
      const params = { projectId: "7", path: names.join("/") };
      const { pathname, search } = new URL(sourceRoute.url(params, { line: 3 }), "http://howdah.test");
      expect([sourceRoute.match(pathname + search), search]).toEqual([params, "?line=3"]);
    }),
    { seed: 1 },
  );
});

test.each(["/", "/user/a b"])("the HDFS path %s stays absolute", (path) => {
  expect(hdfsRoute.match(hdfsRoute.url({ path }))).toEqual({ path });
});
