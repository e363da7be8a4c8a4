/** The first process is the driver's. */
export function killTaskWorkers(pool) {
  for (const processId of pool.processIds.slice(1)) {
    try {
      process.kill(processId, "SIGKILL");
    } catch {
      // An earlier kill has already ended it.
    }
  }
}
