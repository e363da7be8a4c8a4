import { viewerLimits } from "@howdah/protocol/viewer";
import { instance } from "@viz-js/viz";
import { expect, test } from "vitest";
import { layOut } from "./lay-out.ts";
import { parseReport } from "./parse-report.ts";

const viz = await instance();
const TOO_COMPLEX = { refusal: "too-complex" };

test("a graph is laid out with CRLF, Chinese and control characters in it", () => {
  expect(layOut(viz, 'digraph {\r\n"台北" -> "a\0\x07😀"\r\n}')).toEqual({
    result: {
      svg: expect.stringContaining(">a\ufffd\ufffd😀<"),
      width: expect.any(Number),
      height: 116 * (4 / 3),
    },
  });
});

test.each([
  ["digraph {\na -> ;\n}", /syntax error in line 2/],
  ["", /no graph/],
])("%j is refused with the reason", (source, reason) => {
  expect(layOut(viz, source)).toEqual({ refusal: "invalid", reason: expect.stringMatching(reason) });
});

test("a short graph that makes a huge picture is refused", () => {
  const nodes = Array.from({ length: 500 }, (_, index) => index).join(";");
  expect(layOut(viz, `graph { layout=osage; node [tooltip="${"x".repeat(9000)}"]; ${nodes} }`)).toEqual(
    TOO_COMPLEX,
  );
});

test("a picture may have so many characters and no more", () => {
  const withTooltips = (characters: number) => {
    const lengths = Array.from({ length: 500 }, (_, index) => Math.floor((characters + index) / 500));
    const nodes = lengths.map((length, index) => `${index} [tooltip="${"x".repeat(length)}"]`);
    return layOut(viz, `graph { layout=osage; ${nodes.join(";")} }`);
  };
  const room = viewerLimits.svgCharacters - withTooltips(500).result.svg.length + 500;
  expect(withTooltips(room).result.svg.length).toBe(viewerLimits.svgCharacters);
  expect(withTooltips(room + 1)).toEqual(TOO_COMPLEX);
});

test.each([
  ["graphs", (count: number) => "![](a.dot)\n\n".repeat(count), viewerLimits.reportGraphs],
  // The report itself is one.
  ["elements beside it", (count: number) => "***\n".repeat(count), viewerLimits.reportElements - 1],
  ["levels", (count: number) => ">".repeat(count), viewerLimits.reportDepth],
  [
    "cells left out",
    (count: number) => `${"|a".repeat(200)}\n${"|-".repeat(200)}\n${"a\n".repeat(count)}`,
    98,
  ],
])("a report may have so many %s and no more", (_name, report, most) => {
  expect(parseReport(report(most))).toHaveProperty("result");
  expect(parseReport(report(most + 1))).toEqual(TOO_COMPLEX);
});
