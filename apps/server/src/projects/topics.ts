import type { User } from "@howdah/protocol/accounts";
import { projectEntriesTopic, projectListTopic } from "@howdah/protocol/projects";
import type { FeatureContext } from "../feature.ts";
import type { Templates } from "./templates.ts";

export function projectTopics({ hub, projects }: FeatureContext, templates: Templates): void {
  /** Calls `update` now and after changes. Changes made while it is busy share its next call. */
  async function follow(user: User, signal: AbortSignal, update: () => Promise<void>): Promise<void> {
    let wake = (): void => {};
    const stop = projects.watch(user, () => wake());
    signal.addEventListener("abort", () => wake());
    try {
      while (!signal.aborted) {
        const changed = new Promise<void>((resolve) => {
          wake = resolve;
        });
        await update();
        await changed;
      }
    } finally {
      stop();
    }
  }

  hub.serve(projectListTopic, async ({ user, signal, send }) => {
    await templates.welcome(user);
    let sent = "";
    await follow(user, signal, async () => {
      const list = projects.listOf(user).all();
      const previous = sent;
      sent = JSON.stringify(list);
      if (sent !== previous) await send(list);
    });
  });

  hub.serve(projectEntriesTopic, async ({ user, params, signal, send }) => {
    let sent: Map<string, number | null> | undefined;
    await follow(user, signal, async () => {
      const { entries } = projects.open(user, params.projectId).read();
      const all = entries.all();
      const previous = sent;
      const revisions = new Map(all.map(({ path, revision }) => [path, revision]));
      sent = revisions;
      const changed = all.filter(({ path, revision }) => previous?.get(path) !== revision);
      const removed = [...(previous?.keys() ?? [])].filter((path) => !revisions.has(path));
      if (previous && changed.length + removed.length === 0) return;
      await send({ reset: !previous, changed: changed.map((entry) => entries.describe(entry)), removed });
    });
  });
}
