import type { Topic } from "@howdah/protocol/socket";
import { useEffect, useState } from "react";
import type { z } from "zod";
import type { RequestError } from "./errors.ts";
import { type Subscription, subscribe } from "./socket.ts";

interface Followed<T extends Topic> {
  /** The latest event. Missing until the first, and after an error. */
  data?: z.output<T["event"]>;
  error?: RequestError;
}

interface Following {
  /** When it changes, the subscription starts again. */
  version?: string;
  /** A wait before subscribing, for parameters that are being typed. */
  delayMs?: number;
}

/** For a topic each of whose events is the whole state. */
export function useTopic<T extends Topic>(
  topic: T,
  params: z.input<T["params"]>,
  { version, delayMs = 0 }: Following = {},
): Followed<T> {
  const key = JSON.stringify({ params, version });
  const [followed, setFollowed] = useState<Followed<T> & { key: string }>();
  useEffect(() => {
    let subscription: Subscription<T> | undefined;
    const timer = setTimeout(() => {
      subscription = subscribe(topic, {
        params: () => JSON.parse(key).params,
        onEvent: (data) => setFollowed({ key, data }),
        onError: (error) => setFollowed({ key, error }),
      });
    }, delayMs);
    return () => {
      clearTimeout(timer);
      subscription?.close();
    };
  }, [topic, key, delayMs]);
  return followed?.key === key ? followed : {};
}
