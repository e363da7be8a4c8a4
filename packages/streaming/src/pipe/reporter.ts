import type { TaskContext } from "@howdah/engine/task/task-context";
import { StreamProperty } from "../settings.ts";

/** Serves a command's standard error: `reporter:` lines go to the task, and the others to its log. */
export function reporterFor(context: TaskContext, isHeard: boolean): (line: string) => void {
  const prefix = context.getConfiguration().get(StreamProperty.reporterPrefix, "reporter:");
  return (line) => {
    if (!line.startsWith(prefix)) return console.error(line);
    if (!isHeard) return;
    const [, kind, text = ""] = /^(counter|status):(.*)$/s.exec(line.slice(prefix.length)) ?? [];
    if (kind === "status") return context.setStatus(text.trim());
    const [, group, name, amount] = /^([^,]*),([^,]*),([+-]?\d+)$/.exec(text.trim()) ?? [];
    if (amount === undefined) {
      return console.error(
        `Cannot parse reporter line: ${line}\nWrite ${prefix}counter:GROUP,NAME,AMOUNT or ${prefix}status:TEXT.`,
      );
    }
    context.getCounter(group!, name).increment(Number(amount));
    context.progress();
  };
}
