import { Configuration, DoubleWritable, FileStatus, FileSystem, FloatWritable, Path, tokenize } from "hadoop";

const conf = new Configuration();
const list = (items: unknown[]) => `[${items.map(String).join(", ")}]`;
const fs = () => FileSystem.get(conf);

function describe(file: FileStatus): string {
  const path = String(file.getPath()).replace(/^.*?\/user\/student/, "");
  return path + (file.isDirectory() ? "/" : `=${file.getLen()}`);
}

/** Runs a step that gives nothing back, and then gives the answer. */
function after<T>(step: () => void, answer: () => T): T {
  step();
  return answer();
}

const holding = (text: string) =>
  after(
    () => conf.set("it", text),
    () => conf,
  );

const CALLS: Record<string, (a: string, b: string) => unknown> = {
  set: (a, b) =>
    after(
      () => conf.set(a, b),
      () => conf.get(a),
    ),
  setFloat: (a, b) =>
    after(
      () => conf.setFloat(a, Number(b)),
      () => conf.get(a),
    ),
  setDouble: (a, b) =>
    after(
      () => conf.setDouble(a, Number(b)),
      () => conf.get(a),
    ),
  get: (a, b) => conf.get(a, b) ?? null,
  int: (a) => holding(a).getInt("it", 7),
  long: (a) => holding(a).getLong("it", 7),
  float: (a) => FloatWritable.format(holding(a).getFloat("it", 7)),
  double: (a) => DoubleWritable.format(holding(a).getDouble("it", 7)),
  boolean: (a) => `${holding(a).getBoolean("it", true)} ${conf.getBoolean("it", false)}`,
  tokenize: (a, b) => list(tokenize(a, b)),
  path(a, b) {
    const path = new Path(a, b);
    return list([path, path.getName(), path.getParent()]);
  },
  exists: (a) => fs().exists(a),
  mkdirs: (a) => fs().mkdirs(a),
  delete: (a, b) => fs().delete(a, b !== undefined),
  rename: (a, b) => fs().rename(a, b),
  status: (a) => describe(fs().getFileStatus(a)),
  list: (a) => list(fs().listStatus(a).map(describe).sort()),
  glob: (a) => list(fs().globStatus(a).map(describe).sort()),
  create: (a, b) =>
    after(
      () => fs().writeText(a, a, b !== undefined),
      () => true,
    ),
};

export function main([script]: string[]) {
  for (const line of fs().readLines(script)) {
    const [name, a, b] = line.split("\t");
    try {
      console.log(`${line} -> ${CALLS[name](a, b)}`);
    } catch (error) {
      console.log(`${line} -> ${(error as Error).name}`);
    }
  }
}
