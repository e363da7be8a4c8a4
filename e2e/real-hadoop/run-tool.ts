import { spawnSync } from "node:child_process";

/** Runs a tool to its end. `need` says what to install if it is missing. */
export function runTool(command: string, args: string[], options: { need: string; cwd?: string }): void {
  const { error, status, stdout, stderr } = spawnSync(command, args, { cwd: options.cwd, encoding: "utf8" });
  if (error) throw new Error(`Cannot run ${command}. This needs ${options.need}.`, { cause: error });
  if (status !== 0) throw new Error(`${command} failed:\n${stdout}${stderr}`);
}
