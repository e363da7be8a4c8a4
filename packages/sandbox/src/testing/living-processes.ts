import { readdirSync, readFileSync } from "node:fs";

function statusOf(processId: string) {
  try {
    return readFileSync(`/proc/${processId}/status`, "utf8");
  } catch {
    // It has just ended.
    return "";
  }
}

/**
 * Each process's parent, by its id, on Linux. Zombies are left out: in a container nothing may ever
 * collect an orphan.
 */
export function livingProcesses() {
  const parents = new Map<number, number>();
  for (const name of readdirSync("/proc").filter((each) => /^\d+$/.test(each))) {
    const parent = /^State:\t[^ZX].*^PPid:\t(\d+)/ms.exec(statusOf(name))?.[1];
    if (parent) parents.set(Number(name), Number(parent));
  }
  return parents;
}
