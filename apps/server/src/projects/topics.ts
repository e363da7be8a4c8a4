import type { User } from "@howdah/protocol/accounts";
import { projectEntriesTopic, projectListTopic } from "@howdah/protocol/projects";
import type { FeatureContext } from "../feature.ts";
import { follow, followValue, type Watch } from "../socket/follow.ts";
import type { Templates } from "./templates.ts";

export function projectTopics({ hub, projects }: FeatureContext, templates: Templates): void {
  const changesOf = (user: User): Watch[] => [(wake) => projects.watch(user, wake)];

  hub.serve(projectListTopic, async (subscription) => {
    const { user } = subscription;
    await templates.welcome(user);
    await followValue(subscription, changesOf(user), () => projects.listOf(user).all());
  });

  hub.serve(projectEntriesTopic, async ({ user, params, signal, send }) => {
    let sent: Map<string, number | null> | undefined;
    await follow(signal, changesOf(user), async () => {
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
