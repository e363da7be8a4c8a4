import type { Topic } from "@howdah/protocol/socket";
import { useEffect, useState } from "react";
import type { z } from "zod";
import { subscribe } from "../../api/socket.ts";

interface Scan<T extends Topic> {
  progress?: z.output<T["event"]>;
  error?: Error;
}

/** Follows a reading of a whole file. It starts again when the file's `version` changes, and stops on unmount. */
export function useScan<T extends Topic>(
  topic: T,
  params: z.input<T["params"]>,
  version: string,
  delayMs = 0,
): Scan<T> {
  const key = JSON.stringify({ params, version });
  const [scan, setScan] = useState<Scan<T> & { key?: string }>({});
  useEffect(() => {
    let subscription: { close(): void } | undefined;
    const timer = setTimeout(() => {
      subscription = subscribe(topic, {
        params: () => JSON.parse(key).params,
        onEvent: (progress) => setScan({ key, progress }),
        onError: (error) => setScan({ key, error }),
      });
    }, delayMs);
    return () => {
      clearTimeout(timer);
      subscription?.close();
    };
  }, [topic, key, delayMs]);
  return scan.key === key ? scan : {};
}
