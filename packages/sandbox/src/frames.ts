// Host and worker talk over the worker's stdin and stdout, in frames:
//
//   uint32 header length, uint32 body length, header as JSON, body as raw bytes

export const PREFIX_BYTES = 8;
/** The host refuses larger frames from a worker. A job's description is the largest header. */
export const MAX_HEADER_BYTES = 4 << 20;
export const MAX_BODY_BYTES = 1 << 20;
export const MAX_MESSAGE_CHARS = 4000;
export const MAX_STACK_FRAMES = 30;

/** A line costs at least this much of a log limit, so that a flood of short lines ends as soon. */
export const MIN_LOG_LINE_BYTES = 64;
