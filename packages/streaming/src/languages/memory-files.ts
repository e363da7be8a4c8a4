import type { Process, ProcessFile } from "../process.ts";
import type { Emscripten } from "./emscripten.ts";

const STANDARD_DEVICE = 200;
const ESPIPE = 70;
const READ_ONLY = 0o555;

function parentOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/")) || "/";
}

/** The bytes are fetched when the file is first looked at. */
function addFile(FS: Emscripten, path: string, { read }: ProcessFile): void {
  FS.mkdirTree(parentOf(path));
  const node = FS.create(path, 0o777);
  const usual = { node_ops: node.node_ops, stream_ops: node.stream_ops };
  const load = (): void => {
    const contents = read();
    Object.assign(node, usual, { contents, usedBytes: contents.length });
  };
  node.node_ops = {
    ...usual.node_ops,
    getattr(): unknown {
      load();
      return usual.node_ops.getattr(node);
    },
    setattr(_node: unknown, attributes: { size?: number }): void {
      if (attributes.size !== undefined) load();
      usual.node_ops.setattr(node, attributes);
    },
  };
  node.stream_ops = { ...usual.stream_ops, open: () => void (node.node_ops === usual.node_ops || load()) };
}

/** A process's standard input, handed out in the pieces that the interpreter asks for. */
export class StandardInput {
  rest: Uint8Array = new Uint8Array(0);

  constructor(private readonly process: Process) {}

  read(target: Uint8Array): number {
    if (this.rest.length === 0) this.rest = this.process.read();
    const count = Math.min(target.length, this.rest.length);
    target.set(this.rest.subarray(0, count));
    this.rest = this.rest.subarray(count);
    return count;
  }
}

function takingAll(write: (bytes: Uint8Array) => void): (bytes: Uint8Array) => number {
  return (bytes) => {
    write(bytes);
    return bytes.length;
  };
}

function openStandardStreams(FS: Emscripten, process: Process, input: StandardInput): void {
  const transfers: Record<string, (bytes: Uint8Array) => number> = {
    stdin: (bytes) => input.read(bytes),
    stdout: takingAll(process.write),
    stderr: takingAll(process.writeError),
  };
  for (const [descriptor, [name, transfer]] of Object.entries(transfers).entries()) {
    const device = FS.makedev(STANDARD_DEVICE, descriptor);
    FS.registerDevice(device, {
      open: (stream: Emscripten) => Object.assign(stream, { seekable: false }),
      llseek(): never {
        throw new FS.ErrnoError(ESPIPE);
      },
      [descriptor === 0 ? "read" : "write"]: (_: unknown, heap: Int8Array, start: number, length: number) =>
        transfer(new Uint8Array(heap.buffer, heap.byteOffset + start, length)),
    });
    FS.mkdev(`/dev/${name}`, device);
    FS.open(`/dev/${name}`, descriptor === 0 ? "r" : "w");
  }
}

/** Replaces an interpreter's whole file system, which is in its memory, by that of a new process. */
export function installFiles(
  FS: Emscripten,
  process: Process,
  library: Readonly<Record<string, ProcessFile>> = {},
): StandardInput {
  Object.assign(FS, { root: null, streams: [], currentPath: "/", ignorePermissions: true });
  FS.staticInit();
  const input = new StandardInput(process);
  openStandardStreams(FS, process, input);
  FS.mkdirTree(process.directory);
  FS.chdir(process.directory);
  for (const [path, file] of [...Object.entries(library), ...process.files]) addFile(FS, path, file);
  if (process.isReadOnly) {
    for (const start of [process.directory, ...process.files.keys()])
      for (let path = start; path !== "/"; path = parentOf(path)) FS.chmod(path, READ_ONLY);
  }
  FS.ignorePermissions = false;
  return input;
}
