import { createHmac } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { ByteWriter } from "@howdah/engine/bytes/byte-writer";

// The binary protocol of Hadoop Pipes, by which a task's JVM drives a program in another language.
// A message is a code and its fields. Numbers are Hadoop's vints, and bytes follow their length.

const Down = { start: 0, jobConf: 1, key: 6, value: 7, close: 8, runMap: 3, runReduce: 5, challenge: 10 };
const Up = { partitionedOutput: 51, status: 52, progress: 53, done: 54, response: 57 };

const PASSWORD_FILE = "jobTokenPassword";
/** A cluster chooses one of these. */
const HASHES = ["sha1", "sha256", "sha384", "sha512"];

export interface ShuffleRecord {
  readonly key: Buffer;
  readonly value: Buffer;
}

/** The connection to the JVM that started this process. */
export class Pipes {
  private readonly socket: Socket;
  private readonly chunks: AsyncIterator<Buffer>;
  private unread: Buffer = Buffer.alloc(0);

  constructor(port: number) {
    this.socket = connect({ host: "127.0.0.1", port, noDelay: true });
    this.chunks = this.socket[Symbol.asyncIterator]();
  }

  /** Answers the JVM's challenge, and gives the task's Hadoop configuration. */
  async start(): Promise<Map<string, string>> {
    await this.authenticate();
    await this.expect(Down.start);
    await this.number();
    await this.expect(Down.jobConf);
    const conf = new Map<string, string>();
    for (let left = await this.number(); left > 0; left -= 2) conf.set(await this.text(), await this.text());
    if ((await this.expect(Down.runMap, Down.runReduce)) === Down.runMap) await this.bytes();
    await this.number();
    await this.number();
    return conf;
  }

  /** A reducer's input, in the order of the keys' bytes. */
  async *records(): AsyncGenerator<ShuffleRecord> {
    let key: Buffer = Buffer.alloc(0);
    for (;;) {
      const code = await this.expect(Down.key, Down.value, Down.close);
      if (code === Down.close) return;
      if (code === Down.key) key = await this.bytes();
      else yield { key, value: await this.bytes() };
    }
  }

  /** After the input, the JVM says more only to abort. Settles then, or when it has gone. */
  async abandoned(): Promise<void> {
    await this.take(1).catch(() => {});
  }

  emit(partition: number, { key, value }: ShuffleRecord): Promise<void> {
    return this.send(Up.partitionedOutput, partition, key, value);
  }

  /** This also keeps Hadoop from taking the task for dead. */
  async report(progress: number, status: string): Promise<void> {
    const float = Buffer.from([Up.progress, 0, 0, 0, 0]);
    float.writeFloatBE(progress, 1);
    this.socket.write(float);
    await this.send(Up.status, Buffer.from(status));
  }

  done(): Promise<void> {
    return this.send(Up.done);
  }

  private async authenticate(): Promise<void> {
    await this.expect(Down.challenge);
    const [digest, challenge] = [await this.text(), await this.text()];
    const password = readFileSync(PASSWORD_FILE);
    // It is read-only, and in uber mode the next task's is written in the same place.
    rmSync(PASSWORD_FILE);
    const sign = (hash: string, text: string): string =>
      createHmac(hash, password).update(text).digest("base64");
    const hash = HASHES.find((each) => sign(each, challenge) === digest);
    if (!hash) throw new Error("The task's JVM does not know the job's password");
    await this.send(Up.response, Buffer.from(sign(hash, digest)));
  }

  private send(...fields: (number | Uint8Array)[]): Promise<void> {
    const out = new ByteWriter();
    for (const field of fields) {
      out.vint(typeof field === "number" ? field : field.length);
      if (typeof field !== "number") out.append(field);
    }
    return new Promise((resolve, reject) => {
      this.socket.write(out.take(), (error) => (error ? reject(error) : resolve()));
    });
  }

  private async expect(...codes: number[]): Promise<number> {
    const code = await this.number();
    if (!codes.includes(code)) throw new Error(`The task's JVM sent ${code} in place of ${codes}`);
    return code;
  }

  /** None that the JVM sends is negative. */
  private async number(): Promise<number> {
    const first = (await this.take(1)).readInt8();
    return first >= 0 ? first : (await this.take(-112 - first)).readUIntBE(0, -112 - first);
  }

  private async bytes(): Promise<Buffer> {
    return this.take(await this.number());
  }

  private async text(): Promise<string> {
    return (await this.bytes()).toString();
  }

  private async take(count: number): Promise<Buffer> {
    const pieces = [this.unread];
    for (let length = this.unread.length; length < count; length += pieces.at(-1)!.length) {
      const next = await this.chunks.next();
      if (next.done) throw new Error("The task's JVM has closed the connection");
      pieces.push(next.value);
    }
    const joined = pieces.length === 1 ? this.unread : Buffer.concat(pieces);
    this.unread = joined.subarray(count);
    return joined.subarray(0, count);
  }
}
