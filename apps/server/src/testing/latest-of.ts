import type { Topic } from "@howdah/protocol/socket";
import { expect } from "vitest";
import type { z } from "zod";
import type { ApiClient } from "./api-client.ts";

/** Stays subscribed, for a test to wait until the latest event is what it expects. */
export async function latestOf<T extends Topic>(client: ApiClient, topic: T, params: z.input<T["params"]>) {
  const subscriber = await client.subscribe(topic, params);
  let latest: unknown = await subscriber.next();
  void (async () => {
    for await (const event of subscriber) latest = event;
  })().catch((error) => {
    latest = error;
  });
  return {
    toMatchObject: (expected: object) => expect.poll(() => latest).toMatchObject(expected),
    close: subscriber.close,
  };
}
