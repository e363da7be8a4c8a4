/** Code for a task: it waits there until the file `gate` is in the user's home. */
export const WAIT_AT_GATE = `context.setStatus("at the gate"); while (!FileSystem.get(context.getConfiguration()).exists("gate")) context.progress();`;

/** For `expect.poll`. A container's JVM is slow to start on a busy machine. */
export const PATIENTLY = { timeout: 400_000, interval: 250 };
