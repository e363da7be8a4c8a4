import { expect, test } from "vitest";
import { deadlineText, hasUsableYear, parseDeadline } from "./deadline.ts";

test.each([
  ["2027-03-01T23:59", "Asia/Taipei", "2027-03-01T15:59:59.999Z"],
  ["2027-07-01T00:00", "America/New_York", "2027-07-01T04:00:59.999Z"],
  ["2027-11-07T01:30", "America/New_York", "2027-11-07T06:30:59.999Z"],
])("%s in %s ends at %s", (text, timeZone, instant) => {
  expect(parseDeadline(text, timeZone)).toBe(Date.parse(instant));
  expect(deadlineText(Date.parse(instant), timeZone)).toBe(text);
});

test("a year with too few digits or too many is refused, and no deadline is not", () => {
  const texts = ["0027-03-01T23:59", "20271-03-01T23:59", "2027-03-01T23:59", ""];
  expect(texts.map(hasUsableYear)).toEqual([false, false, true, true]);
});
