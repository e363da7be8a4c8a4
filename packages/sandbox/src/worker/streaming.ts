import { streamingLibrary } from "@howdah/streaming/library";
import type { Order } from "../orders.ts";
import { inFrames, receive, resultOf, send, sourceOf } from "./channel.ts";
import { format } from "./console.ts";
import { setStack } from "./failure.ts";

export const terminal = {
  input: sourceOf("input", 0),
  output: inFrames((bytes) => send({ op: "writeOutput", id: 0 }, bytes)),
  errors: inFrames((bytes) => send({ op: "log", stream: "stderr" }, bytes)),
};

export const streaming = streamingLibrary({
  format,
  setStack,
  terminal,
  sideFile: (id) => sourceOf("cache", id),
  runtimeFile(name) {
    send({ op: "runtime", name });
    const { header, body } = receive<Order>();
    resultOf(header);
    return body;
  },
});
