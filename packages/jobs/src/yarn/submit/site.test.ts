import { expect, test } from "vitest";
import { unfitSetting } from "./site.ts";

test.each([
  ["true", "false"],
  ["True", "false"],
  ["\n  true\n", "false"],
  ["false", undefined],
  [" FALSE ", undefined],
])("the check of virtual memory is read as Hadoop reads %j", (value, needed) => {
  expect(unfitSetting(new Map([["yarn.nodemanager.vmem-check-enabled", value]]))?.needed).toBe(needed);
});
