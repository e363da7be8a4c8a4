import assert from "node:assert/strict";
import { boardTopic, setMyHand } from "@howdah/protocol/board";
import { checkLab } from "@howdah/protocol/labs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../browser/support/chromium.ts";
import { type Bench, type Figure, median } from "../figure.ts";
import { millisecondsOf } from "../timing.ts";
import { answerNumber, handIn } from "./class-lab.ts";
import { type Classroom, inClassroom } from "./classroom.ts";

const STUDENTS = 300;
const SAMPLES = 9;
/** Longer than the board's pause after each update. */
const HAND_INTERVAL_MS = 500;

/** Runs in the page. A locator would look only every so often. */
function untilHandsShown(count: number): string {
  return `new Promise(function look(resolve) {
    if (document.querySelectorAll('[aria-label="Raised hands"] li').length >= ${count}) resolve();
    else requestAnimationFrame(() => look(resolve));
  })`;
}

async function timeFirstBoard({ teacher, classId, labId }: Classroom): Promise<number> {
  const startedAt = performance.now();
  const subscriber = await teacher.subscribe(boardTopic, { classId, labId });
  const { students } = await subscriber.next();
  const milliseconds = performance.now() - startedAt;
  subscriber.close();
  assert.deepEqual(
    students.map(({ mistakes }) => mistakes[0]?.id),
    Array.from({ length: STUDENTS }, (_, index) => answerNumber(index).mistake),
  );
  return milliseconds;
}

async function timeHands({ howdah, teacher, classId, seats }: Classroom): Promise<number[]> {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await howdah.signIn(page.context(), teacher);
    await page.goto(`${howdah.url}/classes/${classId}?tab=board`);
    await page.getByText(`${STUDENTS} online`).waitFor();
    const times = [];
    for (const [index, seat] of seats.slice(0, SAMPLES).entries()) {
      await page.waitForTimeout(HAND_INTERVAL_MS);
      const raise = (): Promise<unknown> =>
        Promise.all([
          page.evaluate(untilHandsShown(index + 1)),
          seat.call(setMyHand, { body: { isRaised: true } }),
        ]);
      times.push(await millisecondsOf(raise));
    }
    return times;
  } finally {
    await browser.close();
  }
}

/** Every student is connected and has checked a lab, most of them with a mistake. */
export function measure(bench: Bench): Promise<Figure[]> {
  return inClassroom(bench, STUDENTS, async (room) => {
    await Promise.all(
      room.seats.map((seat, index) => handIn(seat, checkLab, room.labId, answerNumber(index))),
    );
    const firstBoards = [];
    for (let sample = 0; sample < SAMPLES; sample++) firstBoards.push(await timeFirstBoard(room));
    const scene = `The board of ${STUDENTS} students`;
    return [
      { name: `${scene}: from a new socket to the whole board`, value: median(firstBoards), unit: "ms" },
      {
        name: `${scene}: from raising a hand to the screen`,
        value: median(await timeHands(room)),
        unit: "ms",
      },
    ];
  });
}
