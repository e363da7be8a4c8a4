import { Configuration } from "../conf/configuration.ts";
import { Property } from "../conf/properties.ts";
import { InvalidJobConfException, IOException } from "../errors.ts";
import { readPathList } from "../formats/path-list.ts";
import { runtime } from "../runtime.ts";
import { buildType, describeType, type TypeTree } from "../writables/type-tree.ts";
import {
  type ClassRole,
  classRoles,
  type InputFormatName,
  mapKeyType,
  mapValueType,
  type OutputFormatName,
  outputKeyType,
  outputValueType,
} from "./job-classes.ts";
import { refuseNamedClasses } from "./named-classes.ts";

/** Which calling convention the job's classes follow. */
export type Api = "mapreduce" | "mapred" | "short";

export interface InputDescription {
  /** A file, a folder or a glob. */
  readonly path: string;
  readonly format: InputFormatName;
  /** The id of a mapper for this input alone. */
  readonly mapper?: string | undefined;
}

/** What only tasks need to understand: the host passes it along unread. */
export interface JobCode {
  readonly classes: Partial<Record<ClassRole, string>>;
  readonly types: Readonly<Record<"mapKey" | "mapValue" | "outputKey" | "outputValue", TypeTree>>;
}

/** A job as plain JSON. Classes travel by their `file#name` ids. */
export interface JobDescription {
  readonly api: Api;
  readonly configuration: Record<string, string>;
  readonly inputs: readonly InputDescription[];
  readonly outputFormat: OutputFormatName;
  readonly code: JobCode;
}

function classId(value: unknown, role: string): string {
  const id = runtime().idOf(value);
  if (id !== undefined) return id;
  const name = (value as { name?: string }).name || `The ${role}`;
  throw new InvalidJobConfException(
    `${name} is not declared at the top level of a module. Tasks run in other processes, and find a ${role} only there; hand it values through the Configuration.`,
  ).diagnosed("class-not-top-level", { name });
}

export function describeInputs(conf: Configuration): InputDescription[] {
  const { taggedInputs, inputFormat = "text" } = conf.classes;
  const inputs =
    taggedInputs?.map(({ path, format, mapper }) => ({
      path,
      format,
      mapper: mapper === undefined ? undefined : classId(mapper, "mapper"),
    })) ?? readPathList(conf, Property.inputPaths).map((path) => ({ path, format: inputFormat }));
  if (inputs.length > 0) return inputs;
  throw new IOException("No input paths specified in job. Call FileInputFormat.addInputPath.").diagnosed(
    "invalid-job",
  );
}

export function describeJob(conf: Configuration, api: Api): JobDescription {
  if (conf.get(Property.outputPath) === undefined) {
    throw new InvalidJobConfException(
      "Output directory not set. Call FileOutputFormat.setOutputPath.",
    ).diagnosed("invalid-job");
  }
  refuseNamedClasses(conf);
  const { idOf } = runtime();
  const roles = classRoles.filter((role) => conf.classes[role] !== undefined);
  return {
    api,
    // On Hadoop settings reach tasks through job.xml, whose reader drops the empty ones.
    configuration: Object.fromEntries([...conf.values].filter(([, value]) => value !== "")),
    inputs: describeInputs(conf),
    outputFormat: conf.classes.outputFormat ?? "text",
    code: {
      classes: Object.fromEntries(roles.map((role) => [role, classId(conf.classes[role], role)])),
      types: {
        mapKey: describeType(mapKeyType(conf), idOf),
        mapValue: describeType(mapValueType(conf), idOf),
        outputKey: describeType(outputKeyType(conf), idOf),
        outputValue: describeType(outputValueType(conf), idOf),
      },
    },
  };
}

/** The inverse of `describeJob`, in a task's own evaluation of the program. */
export function restoreJob(
  job: Omit<JobDescription, "inputs">,
  lookUp: (id: string) => unknown,
): Configuration {
  const conf = Configuration.fromRecord(job.configuration);
  for (const role of classRoles) {
    const id = job.code.classes[role];
    if (id !== undefined) conf.classes[role] = lookUp(id);
  }
  for (const role of ["mapKey", "mapValue", "outputKey", "outputValue"] as const) {
    conf.classes[role] = buildType(job.code.types[role], lookUp);
  }
  conf.classes.outputFormat = job.outputFormat;
  return conf;
}
