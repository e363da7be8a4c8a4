import { spawn } from "node:child_process";
import type { Socket } from "node:net";

// A worker that waits for the host sees its pipe close when the host dies, but one in an endless loop
// does not. So a shell is told every change to the list of workers, and kills the last list when its own
// pipe closes. On Windows, libuv's job object already ends a process's children with it.

const SCRIPT = 'while read -r line; do ids=$line; done; [ -z "$ids" ] || kill -9 $ids';

const living = new Set<number>();
let pipe: Socket | undefined;

function startReaper(): Socket {
  // Detached, so that a Ctrl-C meant for the host does not end it first.
  const shell = spawn("/bin/sh", ["-c", SCRIPT], {
    stdio: ["pipe", "ignore", "ignore"],
    env: {},
    detached: true,
  });
  const forget = (): void => {
    pipe = undefined;
  };
  shell.on("error", forget).on("exit", forget).unref();
  return (shell.stdin as Socket).on("error", () => {}).unref();
}

/** Says whether the process must be killed if this one dies. */
export function tieToHost(processId: number, isAlive: boolean): void {
  if (process.platform === "win32") return;
  if (isAlive) living.add(processId);
  else living.delete(processId);
  pipe ??= startReaper();
  pipe.write(`${[...living].join(" ")}\n`);
}
