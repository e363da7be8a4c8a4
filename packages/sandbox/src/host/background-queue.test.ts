import { expect, test } from "vitest";
import { testPool } from "../testing/test-pool.ts";

const BUDGET = { user: "student", cpuSeconds: 60, wallSeconds: 60 };

test("background work takes no run's place, gives way once a run waits, and starts again after", async () => {
  const pool = await testPool({ cores: 1, spares: 0 });
  const told: string[] = [];
  const background = (name: string) =>
    pool.admit({ ...BUDGET, giveWay: () => told.push(`${name} gives way`) });
  const run = (name: string) => pool.admit({ ...BUDGET, onQueued: () => told.push(`${name} waits`) });

  const first = await background("first");
  const fillers = [run("a"), run("b")];
  expect(told).toEqual([]);
  const third = run("c").then((crew) => {
    told.push("c starts");
    return crew;
  });
  expect(told).toEqual(["first gives way", "c waits"]);

  const second = background("second").then(() => told.push("second starts"));
  await first.close();
  for (const crew of [...fillers, third]) await (await crew).close();
  await second;
  expect(told.slice(-2)).toEqual(["c starts", "second starts"]);
});
