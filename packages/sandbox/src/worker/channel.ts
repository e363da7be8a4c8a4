import { ByteWriter } from "@howdah/engine/bytes/byte-writer";
import { decodeTrusted, writeUtf8 } from "@howdah/engine/bytes/utf8";
import type { ByteSink, ByteSource } from "@howdah/engine/port";
import * as errors from "@howdah/hadoop/errors";
import type { Call, CallOf } from "../calls.ts";
import { MAX_BODY_BYTES, MAX_HEADER_BYTES, PREFIX_BYTES } from "../frames.ts";
import type { Order } from "../orders.ts";
import { exit, type OpenFile, stdin, stdout } from "./deno.ts";

const { parse, stringify } = JSON;
const NO_BYTES = new Uint8Array(0);
/** A body up to this size goes out in one write with its header. */
const JOINED_BODY_BYTES = 16 * 1024;
const MAX_HELD_BYTES = 1 << 20;

const outgoing = new ByteWriter();
/** Of `outgoing`, the whole frames that wait. */
let heldBytes = 0;
let isAnswerOwed = false;
const prefix = new Uint8Array(PREFIX_BYTES);
const prefixView = new DataView(prefix.buffer);

// When the host is gone there is no one to tell, and nothing left to do.

export function writeAll(target: Pick<OpenFile, "writeSync">, bytes: Uint8Array): void {
  try {
    for (let sent = 0; sent < bytes.length; ) sent += target.writeSync(bytes.subarray(sent));
  } catch {
    exit(1);
  }
}

function readAll(target: Uint8Array): Uint8Array {
  for (let filled = 0; filled < target.length; ) filled += stdin.readSync(target.subarray(filled)) ?? exit(1);
  return target;
}

function addFrame(call: Call, bodyBytes: number): void {
  // A call that threw, as at the end of the stack, may have left part of its frame.
  outgoing.position = heldBytes;
  outgoing.int32(0);
  outgoing.int32(bodyBytes);
  writeUtf8(outgoing, stringify(call));
  const headerBytes = outgoing.position - heldBytes - PREFIX_BYTES;
  if (headerBytes > MAX_HEADER_BYTES) {
    throw new errors.IllegalArgumentException(
      `A job's settings may take ${MAX_HEADER_BYTES >> 20} MB at most. Hand large data to tasks as a cache file.`,
    ).diagnosed("invalid-job");
  }
  outgoing.view.setUint32(heldBytes, headerBytes);
}

export function send(call: Call, body: Uint8Array = NO_BYTES): void {
  addFrame(call, body.length);
  const isJoined = body.length <= JOINED_BODY_BYTES;
  if (isJoined) outgoing.append(body);
  writeAll(stdout, outgoing.take());
  heldBytes = 0;
  if (!isJoined) writeAll(stdout, body);
}

/** For a frame that has no answer. It goes out with the next that cannot wait, so that the host is woken less often. */
export function sendLater(call: Call, body: Uint8Array = NO_BYTES): void {
  if (heldBytes + body.length >= MAX_HELD_BYTES) {
    send(call, body);
    return;
  }
  addFrame(call, body.length);
  outgoing.append(body);
  heldBytes = outgoing.position;
}

/** The body goes to the start of `target`, or else to a new array. */
export function receive<Header>(target?: Uint8Array): { header: Header; body: Uint8Array } {
  takeOwedAnswer();
  readAll(prefix);
  const header = parse(decodeTrusted(readAll(new Uint8Array(prefixView.getUint32(0))), 0));
  const bodyBytes = prefixView.getUint32(4);
  return { header, body: readAll(target?.subarray(0, bodyBytes) ?? new Uint8Array(bodyBytes)) };
}

/** The value of an answer, or the host's refusal as the exception of that name. */
export function resultOf<Value>(order: Order): Value {
  if (order.kind === "result") return order.value as Value;
  if (order.kind === "task") throw new errors.IllegalStateException("A task arrived in place of an answer.");
  const errorClass = (errors as Record<string, typeof errors.IOException>)[order.name] ?? errors.IOException;
  const error = new errorClass(order.message);
  error.diagnosis = order.diagnosis;
  throw error;
}

export function call<Value = void>(request: Call, body?: Uint8Array): Value {
  send(request, body);
  return resultOf(receive<Order>().header);
}

/** Lets the host work while the worker goes on. It waits only for the answer to the last such call. */
export function callAhead(request: Call): void {
  takeOwedAnswer();
  send(request);
  isAnswerOwed = true;
}

function takeOwedAnswer(): void {
  if (!isAnswerOwed) return;
  isAnswerOwed = false;
  receive();
}

export function sourceOf(source: CallOf<"read">["source"], id: number): ByteSource {
  return (target, position) => {
    send({ op: "read", source, id, position, length: Math.min(target.length, MAX_BODY_BYTES) });
    const { header, body } = receive<Order>(target);
    resultOf(header);
    return body.length;
  };
}

/** Hands bytes to `sink` in pieces that fit a frame. */
export function inFrames(sink: ByteSink): ByteSink {
  return (bytes) => {
    for (let start = 0; start < bytes.length; start += MAX_BODY_BYTES) {
      sink(bytes.subarray(start, start + MAX_BODY_BYTES));
    }
  };
}
