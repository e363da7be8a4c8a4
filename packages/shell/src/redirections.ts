import { FileSystemError, type FileTree, type FileWriter, resolvePath } from "@howdah/hdfs";
import { writeWhole } from "@howdah/hdfs/copy-tree";
import type { ByteOutput } from "@howdah/hdfs/fs-shell/output";
import type { Redirection } from "unbash";
import { CommandFailure, type Machine, readFile, type Streams } from "./process.ts";
import type { Words } from "./words.ts";

const NULL_DEVICE = "/dev/null";

async function* bytesOf(text: string): AsyncGenerator<Uint8Array> {
  yield Buffer.from(text);
}

async function makeEmptyFile(tree: FileTree, path: string): Promise<void> {
  try {
    await writeWhole(await tree.create(path), async () => {});
  } catch (error) {
    // Another command may have made it just now.
    if (!(error instanceof FileSystemError && error.name === "FileAlreadyExistsException")) throw error;
  }
}

/** One command's redirections. A file changes only on `commit`, so `sort a > a` loses nothing. */
export class Redirections {
  private readonly files = new Map<
    string,
    { writer: FileWriter; write: ByteOutput; written: Promise<void> }
  >();

  constructor(
    private readonly machine: Machine,
    private readonly directory: string,
    public streams: Streams,
  ) {}

  async apply(redirection: Redirection, words: Words): Promise<void> {
    const { messages } = this.machine;
    if (redirection.type === "HereDoc")
      throw new CommandFailure(messages.unsupported(redirection.operator), 2);
    const { descriptor, operator } = redirection;
    const target = words.text(redirection.target!);
    const source = descriptor?.type === "FileDescriptor" ? descriptor.value : descriptor?.name;
    const outputs = { 1: ["stdout"], 2: ["stderr"], both: ["stdout", "stderr"] } as const;
    const redirect = (which: keyof typeof outputs, output: ByteOutput): void => {
      for (const name of outputs[which]) this.streams = { ...this.streams, [name]: output };
    };
    const from = source ?? 1;

    if (operator === "<<<" && !source) this.streams = { ...this.streams, stdin: bytesOf(`${target}\n`) };
    else if (operator === "<" && !source) this.streams = { ...this.streams, stdin: await this.input(target) };
    else if (operator === "&>" || operator === "&>>")
      redirect("both", await this.output(target, operator === "&>>"));
    else if ((from === 1 || from === 2) && [">", ">|", ">>"].includes(operator)) {
      redirect(from, await this.output(target, operator === ">>"));
    } else if ((from === 1 || from === 2) && operator === ">&" && (target === "1" || target === "2")) {
      redirect(from, this.streams[outputs[target][0]]);
    } else throw new CommandFailure(messages.unsupported(`${source ?? ""}${operator}${target}`), 2);
  }

  async commit(): Promise<void> {
    for (const file of this.files.values()) {
      // If a write failed, the command has reported it, and the file stays as it was.
      const isWhole = await file.written.then(
        () => true,
        () => false,
      );
      if (isWhole) await file.writer.commit();
    }
  }

  async discard(): Promise<void> {
    for (const { writer } of this.files.values()) await writer.discard();
  }

  private async input(target: string): Promise<AsyncIterable<Uint8Array>> {
    if (target === NULL_DEVICE) return bytesOf("");
    const { project, messages } = this.machine;
    const status = await project.stat(resolvePath(this.directory, target));
    if (!status || status.isDirectory)
      throw new CommandFailure(`${target}: ${status ? messages.isFolder : messages.noSuchFile}`);
    return readFile(project, status.path);
  }

  private async output(target: string, appends: boolean): Promise<ByteOutput> {
    if (target === NULL_DEVICE) return async () => {};
    const { project, messages } = this.machine;
    const path = resolvePath(this.directory, target);
    const shared = this.files.get(path);
    if (shared) return shared.write;
    const status = await project.stat(path);
    if (status?.isDirectory) throw new CommandFailure(`${target}: ${messages.isFolder}`);
    if (appends && !status) await makeEmptyFile(project, path);
    const writer = await (appends ? project.append(path) : project.create(path, { overwrite: true }));
    const file = {
      writer,
      written: Promise.resolve(),
      write: (bytes: Uint8Array): Promise<void> => {
        file.written = file.written.then(() => writer.write([bytes]));
        return file.written;
      },
    };
    this.files.set(path, file);
    return file.write;
  }
}
