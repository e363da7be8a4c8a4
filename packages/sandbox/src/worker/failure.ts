import { HadoopException } from "@howdah/hadoop/errors";
import { preview } from "@howdah/hadoop/writables/misfit";
import type { Failure } from "../calls.ts";
import { MAX_MESSAGE_CHARS, MAX_STACK_FRAMES } from "../frames.ts";
import { looseMethodMessage, type Origin } from "./loose-methods.ts";

const { parse, stringify } = JSON;

export const PROGRAM_URL = "program.js";
/** The line that wraps the program's code in a function. */
const WRAPPER_LINES = 1;
const FRAME = /^ {4}at (.*?) ?\(program\.js:(\d+):(\d+)\)$/gm;

const origins = new WeakMap<object, Origin>();

function isOfProgram(site: NodeJS.CallSite): boolean {
  return site.getScriptNameOrSourceURL() === PROGRAM_URL;
}

/**
 * Makes every stack show the program's frames alone: the others would name the server's files. A stack ends at
 * `taskEntry`, so that a task's is the same whether or not the driver's process runs it.
 */
export function limitStacksToProgram(taskEntry: { readonly name: string }): void {
  const { name } = taskEntry;
  const framesOf = (sites: NodeJS.CallSite[]): NodeJS.CallSite[] => {
    const end = sites.findIndex((site) => !isOfProgram(site) && site.getFunctionName() === name);
    return (end < 0 ? sites : sites.slice(0, end)).filter(isOfProgram);
  };
  Error.stackTraceLimit = 2 * MAX_STACK_FRAMES;
  Object.defineProperty(Error, "prepareStackTrace", {
    writable: false,
    configurable: false,
    value: (error: Error, sites: NodeJS.CallSite[]): string => {
      const [site, caller] = sites;
      if (site && !isOfProgram(site))
        origins.set(error, { site, isCalledByProgram: !!caller && isOfProgram(caller) });
      return framesOf(sites).reduce(
        (stack, site) =>
          `${stack}\n    at ${site.getFunctionName() ?? ""} (${PROGRAM_URL}:${site.getLineNumber()! - WRAPPER_LINES}:${site.getColumnNumber()})`,
        `${error.name}: ${error.message}`,
      );
    },
  });
}

/** For an error of another language's, whose lines the host has put in the program's source map. */
export function setStack(
  error: Error,
  frames: readonly { line: number; functionName?: string | undefined }[],
): Error {
  error.stack = frames
    .map(({ line, functionName = "" }) => `\n    at ${functionName} (${PROGRAM_URL}:${line}:1)`)
    .join("");
  return error;
}

function cut(text: unknown): string {
  return String(text).slice(0, MAX_MESSAGE_CHARS);
}

const USED_AS_A_CLASS = /^(\w+)(?:\.get)? is not a (?:constructor|function)$/;
const PLAIN_VALUES: Readonly<Record<string, string>> = {
  Text: "a string",
  IntWritable: "a number",
  LongWritable: "a number",
  FloatWritable: "a number",
  DoubleWritable: "a number",
  BigLongWritable: "a bigint",
  BooleanWritable: "true or false",
  BytesWritable: "a Uint8Array",
  NullWritable: "null",
};

/** V8 words its errors with the names in the compiled code, and those of the stand-ins mean nothing to a student. */
function inProgramsWords(message: string): string {
  return message
    .replace(/\(0 , import_howdah_registry\d*\.listOf\)\(\.\.\.\)/g, "[...values]")
    .replace(/\(0 , import_howdah_registry\d*\.joinOf\)\(\.\.\.\)/g, "[...values].join(...)")
    .replace(
      /^Cannot read properties of undefined \(reading '(_TextMap|#entries)'\)$/,
      "A method of a Map was called without its Map. Pass (key) => map.has(key), not map.has.",
    )
    .replace(/\b_TextMap\b/g, "Map")
    .replace(/\(0 , import_\w+\.([\w$]+)\)/g, "$1")
    .replace(/\b(?:import_(?:hadoop|mapred)\d*|(?:hadoop|mapred)_exports\d*)\./g, "")
    .replace(/\bimport_(?:node_)?(fs|os|process|readline|promises)\d*\.default\b/g, "$1")
    .replace(USED_AS_A_CLASS, (whole, type: string) =>
      Object.hasOwn(PLAIN_VALUES, type)
        ? `${whole}. ${type} only names a type here: write the plain value, ${PLAIN_VALUES[type]}.`
        : whole,
    );
}

/** For the outermost `catch`, where to throw again would end the worker as if the host were at fault. */
export function describeAnyFailure(error: unknown): Failure {
  try {
    return describeFailure(error);
  } catch {
    return describeFailure("The program threw something that cannot be shown.");
  }
}

/** Gives plain data. It may throw, since an error has the program's own getters and values. */
export function describeFailure(error: unknown): Failure {
  if (!(error instanceof Error)) {
    return {
      errorName: "Error",
      message: typeof error === "string" ? cut(error) : preview(error),
      stack: [],
    };
  }
  const frames = [...String(error.stack).matchAll(FRAME)].slice(0, MAX_STACK_FRAMES);
  // Known only now that the stack has been read.
  const origin = origins.get(error);
  const message = inProgramsWords(cut(error.message));
  return {
    errorName: cut(error.name),
    message: (origin && looseMethodMessage(message, origin)) ?? message,
    diagnosis:
      error instanceof HadoopException ? error.diagnosis && parse(stringify(error.diagnosis)) : undefined,
    stack: frames.map(([, name, line, column]) => ({
      line: Number(line),
      column: Number(column),
      functionName: name ? cut(name) : undefined,
    })),
  };
}
