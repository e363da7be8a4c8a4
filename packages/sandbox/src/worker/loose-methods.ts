import { GroupValues } from "@howdah/engine/reduce/group-values";
import { TaskContext } from "@howdah/engine/task/task-context";
import { Configuration } from "@howdah/hadoop/conf/configuration";
import { Path } from "@howdah/hadoop/fs/file-system";
import { CounterSet } from "@howdah/hadoop/jobs/counters";
import { Job } from "@howdah/hadoop/jobs/job";
import { JobConf } from "@howdah/hadoop/mapred/job-conf";
import { CollectorAndReporter } from "@howdah/hadoop/tasks/stages";

// `map(key, value, { write })` takes a method from its object. V8's error then names whichever field the method reads
// first, so the mistake is told from the stack, which costs a write nothing.

const NOTHING_TO_READ = /^Cannot (read properties of undefined|destructure property .* as it is undefined)/;

function methodsOf({ prototype }: { readonly prototype: object }): string[] {
  return Object.getOwnPropertyNames(prototype).filter((name) => name !== "constructor");
}

/** What programs usually call the object that has the method. */
function ownerOf(method: string): string | undefined {
  const owners = {
    context: ["write", ...methodsOf(TaskContext)],
    output: ["collect"],
    reporter: methodsOf(CollectorAndReporter),
    values: methodsOf(GroupValues),
    counter: ["increment", "getValue"],
    counters: methodsOf(CounterSet),
    conf: methodsOf(Configuration),
    job: [...methodsOf(Job), ...methodsOf(JobConf)],
    path: methodsOf(Path),
  };
  return Object.entries(owners).find(([, methods]) => methods.includes(method))?.[0];
}

/** The frame of Howdah's own that made an error. */
export interface Origin {
  readonly site: NodeJS.CallSite;
  readonly isCalledByProgram: boolean;
}

/** The message for an error that came of a wrong `this`, or undefined for any other. */
export function looseMethodMessage(message: string, { site, isCalledByProgram }: Origin): string | undefined {
  if (!NOTHING_TO_READ.test(message)) return undefined;
  const method = site.getFunctionName() ?? "";
  const owner = message.includes("#context") ? "outputs" : ownerOf(method);
  // As after `this.emit = context.write`. With its own `this`, a context has every field that it reads.
  const isBorrowed =
    isCalledByProgram &&
    (owner === "context" || owner === "output") &&
    site.getTypeName() !== "MultipleOutputs";
  if (!owner || !(site.isToplevel() || isBorrowed)) return undefined;
  return `${method} was called without its object. Call it as ${owner}.${method}(…): a method stops working once it is taken out, as in { ${method} }, or passed on as ${owner}.${method}.`;
}
