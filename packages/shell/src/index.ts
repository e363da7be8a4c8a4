export { complete } from "./complete.ts";
export { FilterHost } from "./filter-host.ts";
export { MESSAGES } from "./messages.ts";
export { CommandFailure, type JobRow, type Machine, type Streams } from "./process.ts";
export { runLine } from "./run-line.ts";
