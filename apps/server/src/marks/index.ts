import type { ClassLab } from "@howdah/protocol/class-labs";
import {
  getGradebook,
  getLatePenalty,
  labMarksTopic,
  listMarkChanges,
  myMarkTopic,
  overrideMark,
  regradeLab,
  removeOverride,
  setLatePenalty,
} from "@howdah/protocol/marks";
import type { FeatureContext } from "../feature.ts";
import type { Labs } from "../labs/index.ts";
import { followValue } from "../socket/follow.ts";
import { exportRoutes } from "./export-routes.ts";
import { MarkService } from "./mark-service.ts";

/** A regrade changes the marks many times a second. */
const MARKS_PAUSE_MS = 300;

export function marksFeature(context: FeatureContext, marking: Labs): void {
  const { api, hub, classes, log } = context;
  const { labs } = marking;
  const marks = new MarkService(context, marking);
  const labOf = ({ classId, labId }: { classId: number; labId: number }): ClassLab =>
    labs.store.inClass(classId, labId);

  labs.watch((change) => {
    try {
      marks.seeChange(change);
    } catch (error) {
      // The next change to that mark finds the difference again.
      log.error(error, "Could not record a change of marks");
    }
  });

  classes.watchTimeZones((change) => marks.seeTimeZone(change));

  hub.serve(labMarksTopic, ({ user, params, signal, send }) =>
    followValue(
      { signal, send },
      [
        (wake) => labs.watch(({ labId }) => labId === params.labId && wake()),
        (wake) => classes.watch((classId) => classId === params.classId && wake()),
      ],
      () => {
        classes.requireStaff(user, params.classId);
        return marks.ofLab(labOf(params));
      },
      MARKS_PAUSE_MS,
    ),
  );

  hub.serve(myMarkTopic, (subscription) => {
    const { user, params } = subscription;
    return followValue(
      subscription,
      [
        (wake) =>
          labs.watch(({ labId, userId = user.id }) => labId === params.labId && userId === user.id && wake()),
        classes.watch,
      ],
      () => {
        const { classId } = labs.store.openTo(user, params.labId);
        if (classId === null) return null;
        const lab = labOf({ ...params, classId });
        return {
          mark: marks.ofStudent(lab, user.id),
          maxPoints: lab.maxPoints,
          penalty: marks.penaltyOf(lab),
        };
      },
    );
  });

  api.handle(getGradebook, ({ params }) => marks.gradebook(params.classId));
  api.handle(overrideMark, ({ user, params, body }) =>
    marks.override(user, labOf(params), classes.requireStudent(params.classId, params.userId).id, body),
  );
  api.handle(removeOverride, ({ user, params }) =>
    marks.override(user, labOf(params), classes.requireStudent(params.classId, params.userId).id),
  );
  api.handle(getLatePenalty, ({ params }) => marks.penaltyOf(labOf(params)));
  api.handle(setLatePenalty, ({ user, params, body }) => marks.setPenalty(user, labOf(params), body));
  api.handle(regradeLab, ({ user, params }) => marks.regrade(user, labOf(params)));
  api.handle(listMarkChanges, ({ params, query }) => marks.changes.page(labOf(params).id, query.before));
  exportRoutes(context, labs, marks);
}
