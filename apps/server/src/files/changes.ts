import { EventEmitter, once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { watchFileSystems } from "@howdah/hdfs";
import { filesChangedTopic } from "@howdah/protocol/files";
import type { FeatureContext } from "../feature.ts";

/** A browser lists its open folders again at each event, so a burst of changes becomes a few events. */
const QUIET_MS = 120;
/** A job's commit is a change too, and its result should be drawn before the folders are listed. */
const DELAY_MS = 80;

export function serveChanges({ hub, folder, visits, locations, onClose }: FeatureContext): void {
  const changes = new EventEmitter().setMaxListeners(0);
  const announce = (userName: string): void => void changes.emit(`/user/${userName}`);
  onClose(watchFileSystems(folder, announce));
  visits.watch(announce);
  locations.watchFiles(announce);
  hub.serve(filesChangedTopic, async ({ user, send, signal }) => {
    while (!signal.aborted) {
      const steps = [
        once(changes, `/user/${user.name}`, { signal }),
        setTimeout(QUIET_MS, undefined, { signal }),
        send({}),
      ];
      await Promise.allSettled(steps);
      await Promise.allSettled([setTimeout(DELAY_MS, undefined, { signal })]);
    }
  });
}
