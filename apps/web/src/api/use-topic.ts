import type { Topic } from "@howdah/protocol/socket";
import { useEffect, useState } from "react";
import type { z } from "zod";
import type { RequestError } from "./errors.ts";
import { subscribe } from "./socket.ts";

interface Followed<T extends Topic> {
  /** The latest event. Missing until the first, and after an error. */
  data?: z.output<T["event"]>;
  error?: RequestError;
}

/** For a topic each of whose events is the whole state. */
export function useTopic<T extends Topic>(topic: T, params: z.input<T["params"]>): Followed<T> {
  const key = JSON.stringify(params);
  const [followed, setFollowed] = useState<Followed<T> & { key: string }>();
  useEffect(
    () =>
      subscribe(topic, {
        params: () => JSON.parse(key),
        onEvent: (data) => setFollowed({ key, data }),
        onError: (error) => setFollowed({ key, error }),
      }).close,
    [topic, key],
  );
  return followed?.key === key ? followed : {};
}
