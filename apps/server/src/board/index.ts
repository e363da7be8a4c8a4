import { boardTopic, killStudentRun, lowerStudentHand, myHandTopic, setMyHand } from "@howdah/protocol/board";
import type { FeatureContext } from "../feature.ts";
import { forbidden } from "../http/api-error.ts";
import { refusals } from "../labs/errors.ts";
import type { LabService } from "../labs/lab-service.ts";
import type { RunService } from "../runs/run-service.ts";
import { every, followValue } from "../socket/follow.ts";
import { BoardReader } from "./board-reader.ts";
import { Hands } from "./hands.ts";

/** A class changes all the time, and by time's passing too, so the board is read at a steady pace. */
const BOARD_INTERVAL_MS = 1000;
const BOARD_PAUSE_MS = 200;
const HAND_INTERVAL_MS = 60_000;

export function boardFeature(context: FeatureContext, runs: RunService, labs: LabService): void {
  const { api, hub, folder, classes } = context;
  const hands = new Hands(folder);
  const openPages = new Map<number, number>();
  const isOnline = (userId: number): boolean => !!openPages.get(userId);

  hub.serve(boardTopic, ({ user, params: { classId, labId }, signal, send }) => {
    const reader = new BoardReader({ folder, classes, labs, hands, isOnline }, classId, labId);
    return followValue(
      { signal, send },
      [
        every(BOARD_INTERVAL_MS),
        hands.watch,
        () => labs.watch(({ userId }) => userId !== undefined && reader.forgetCheckOf(userId)),
      ],
      () => {
        classes.requireStaff(user, classId);
        if (labId !== undefined && (labs.store.get(labId).classId ?? classId) !== classId)
          throw refusals.notFound();
        return reader.read();
      },
      BOARD_PAUSE_MS,
    );
  });

  hub.serve(myHandTopic, async (subscription) => {
    const { id } = subscription.user;
    const countPages = (change: number): unknown => openPages.set(id, (openPages.get(id) ?? 0) + change);
    countPages(1);
    await followValue(subscription, [hands.watch, every(HAND_INTERVAL_MS)], () => ({
      place: hands.placeOf(id),
    })).finally(() => countPages(-1));
  });

  api.handle(setMyHand, ({ user, body }) => {
    if (!classes.classesOf(user).some(({ role }) => role === "student")) throw forbidden();
    return hands.set(user.id, body.isRaised);
  });

  api.handle(lowerStudentHand, ({ params }) =>
    hands.set(classes.requireStudent(params.classId, params.userId).id, false),
  );

  api.handle(killStudentRun, ({ params }) =>
    runs.stop(classes.requireStudent(params.classId, params.userId), params.runId),
  );
}
