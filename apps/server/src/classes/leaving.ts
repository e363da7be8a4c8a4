import type { User } from "@howdah/protocol/accounts";
import { accountOf, hasPlace } from "../accounts/account.ts";
import type { Credentials } from "../accounts/credentials.ts";
import type { FeatureContext } from "../feature.ts";

/** `remove` takes people out of the class, and gives them. Those who then have no place are signed out. */
export async function removeFromClass(
  context: FeatureContext,
  credentials: Credentials,
  classId: number,
  remove: () => User[],
): Promise<void> {
  const { classes, folder, hub } = context;
  const { people, placeless } = await classes.edit(classId, () => {
    const people = remove();
    const placeless = people.filter((person) => !hasPlace(accountOf(context, person)));
    // An id that was imported by mistake becomes free again.
    const deleteIfUnused = folder.sql(`
      DELETE FROM users WHERE id = :id AND signed_in_at_ms IS NULL
        AND NOT EXISTS (SELECT 1 FROM projects WHERE owner_id = :id)
        AND NOT EXISTS (SELECT 1 FROM mark_overrides WHERE user_id = :id)`);
    for (const { id } of placeless) deleteIfUnused.run({ id });
    return { people, placeless };
  });
  await Promise.all(placeless.map((person) => credentials.endSessions(person)));
  for (const person of people) hub.reconnect(person);
}
