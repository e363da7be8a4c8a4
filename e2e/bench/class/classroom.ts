import assert from "node:assert/strict";
import { join } from "node:path";
import { boardTopic } from "@howdah/protocol/board";
import { releaseLab } from "@howdah/server/labs/testing/test-labs";
import type { TestClass } from "@howdah/server/testing/test-class";
import { HowdahProcess } from "../../browser/support/howdah-process.ts";
import type { Bench } from "../figure.ts";
import { Seat } from "./seat.ts";

export interface Classroom extends TestClass {
  readonly howdah: HowdahProcess;
  readonly seats: Seat[];
  readonly labId: number;
}

/**
 * A server with its default settings, and a class of students who are signed in and connected.
 * Their teacher has set a lab, and has its board open.
 */
export async function inClassroom<Result>(
  { cli, scratch, launcher = [] }: Bench & { launcher?: string[] },
  size: number,
  work: (room: Classroom) => Promise<Result>,
): Promise<Result> {
  const howdah = new HowdahProcess(join(scratch, "data"), cli);
  howdah.launcher = launcher;
  try {
    await howdah.start();
    const names = Array.from({ length: size }, (_, index) => `s${String(index + 1).padStart(3, "0")}`);
    const members = await howdah.addClass({ students: names });
    const labId = await releaseLab(members);
    const seats = members.students.map((student) => new Seat(student));
    await Promise.all(seats.map((seat) => seat.sitDown()));
    const teacher = new Seat(members.teacher);
    await teacher.sitDown();
    await teacher.firstEvent(boardTopic, { classId: members.classId, labId });
    const result = await work({ ...members, howdah, seats, labId });
    assert.equal(howdah.log, "", "The server logged a fault.");
    return result;
  } finally {
    await howdah.stop();
  }
}
