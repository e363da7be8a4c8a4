import http, { type ClientRequest, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import https from "node:https";
import { isIP } from "node:net";
import { checkServerIdentity } from "node:tls";
import { ClusterError, connectionError, type Party, RemoteError } from "./cluster-error.ts";
import type { ClusterSettings } from "./cluster-settings.ts";
import { mappedAddress } from "./hosts.ts";

const CONNECT_MS = 10_000;
/** For each single wait, so that a transfer may take as long as it keeps moving. */
const SILENCE_MS = 60_000;
const MAX_TEXT_BYTES = 64 * 2 ** 20;
const MAX_REASON_LENGTH = 600;

/** Short requests share a few connections. A stream has its own, so that none waits for a transfer. */
const POOL = { keepAlive: true, maxSockets: 32, timeout: 4000 };
const agents = { http: new http.Agent(POOL), https: new https.Agent(POOL) };

export interface ExchangeOptions {
  readonly method: string;
  readonly headers: OutgoingHttpHeaders;
  readonly isStream: boolean;
  readonly signal?: AbortSignal | undefined;
}

/** Read it to its end, or close it. */
export interface Answer {
  readonly status: number;
  readonly party: Party;
  /** Where a redirect points. */
  readonly next: URL | undefined;
  chunks(): AsyncGenerator<Buffer>;
  text(): Promise<string>;
  close(): void;
}

const unbracketed = (host: string): string => host.replace(/^\[|\]$/g, "");

/** One request and its answer. Whether `url` may be asked at all is for the caller to check. */
export class Exchange {
  /** Such a connection may have been closed by the other side just before the request was sent. */
  isOnOldConnection = false;
  private readonly request: ClientRequest;
  private readonly response: Promise<IncomingMessage>;
  private isConnected = false;
  private hasOutcome = false;
  private stopWriting: (() => void) | undefined;
  private silence: ClusterError | undefined;

  constructor(
    settings: ClusterSettings,
    private readonly url: URL,
    private readonly party: Party,
    { method, headers, isStream, signal }: ExchangeOptions,
  ) {
    const { host, port } = mappedAddress(settings, url);
    const isSecure = url.protocol === "https:";
    const name = unbracketed(url.hostname);
    this.request = (isSecure ? https : http).request({
      host: unbracketed(host),
      port,
      path: url.pathname + url.search,
      method,
      // Clusters that guard against forged requests want the second header, with any value.
      headers: { host: url.host, "x-xsrf-header": "howdah", ...headers },
      agent: !isStream && agents[isSecure ? "https" : "http"],
      signal,
      // A mapped host still has to prove the name that the cluster gave it.
      ...(isSecure && {
        ca: settings.certificateAuthority,
        servername: isIP(name) ? "" : name,
        checkServerIdentity: (_host, certificate) => checkServerIdentity(name, certificate),
      }),
    });
    this.response = new Promise((resolve, reject) =>
      this.request.on("response", resolve).on("error", reject),
    );
    const onOutcome = (): void => {
      this.hasOutcome = true;
      this.stopWriting?.();
    };
    this.response.then(onOutcome, onOutcome);
    this.request.on("socket", (socket) => {
      this.isOnOldConnection = !isStream && !socket.connecting;
      this.isConnected = !socket.connecting;
      if (this.isConnected) return;
      const timer = setTimeout(
        () => this.request.destroy(new ClusterError("unreachable", party)),
        CONNECT_MS,
      );
      this.request.once("close", () => clearTimeout(timer));
      socket.once("connect", () => {
        this.isConnected = true;
        clearTimeout(timer);
      });
    });
  }

  async write(bytes: Uint8Array): Promise<void> {
    const isWritten = new Promise<boolean>((resolve) => {
      this.stopWriting = () => resolve(false);
      if (this.hasOutcome) resolve(false);
      else this.request.write(bytes, (error) => resolve(!error));
    });
    if (await this.wait(isWritten)) return;
    // A refusal comes before the whole body has been sent.
    (await this.answer()).close();
    throw new ClusterError("broken", this.party);
  }

  /** Ends the request. Throws a RemoteError for a status of 400 or more. */
  finish(body?: Uint8Array): Promise<Answer> {
    this.request.end(body);
    return this.answer();
  }

  /** Sends the whole body, and waits until it has been accepted. */
  async send(body: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): Promise<void> {
    try {
      for await (const chunk of body) await this.write(chunk);
      await (await this.finish()).text();
    } finally {
      this.abort();
    }
  }

  abort(): void {
    this.request.destroy();
  }

  private async answer(): Promise<Answer> {
    const response = await this.wait(this.response);
    const { statusCode: status = 0, headers } = response;
    const target = status >= 300 && status < 400 ? headers.location : undefined;
    const answer: Answer = {
      status,
      party: this.party,
      next: target && URL.canParse(target, this.url.href) ? new URL(target, this.url) : undefined,
      chunks: () => this.chunksOf(response),
      text: () => this.textOf(response),
      close: () => void response.destroy(),
    };
    // During a failover, a standby ResourceManager has nowhere to redirect to, and asks for another try.
    if (status === 307 && !target && headers.refresh) {
      answer.close();
      throw new ClusterError("standby", this.party, "it finds no active one");
    }
    if (status < 400) return answer;
    const text = await answer.text().finally(() => this.abort());
    if (status === 401 && /negotiate/i.test(headers["www-authenticate"] ?? ""))
      throw new ClusterError("kerberos", this.party);
    throw remoteError(this.party, status, text);
  }

  private async *chunksOf(response: IncomingMessage): AsyncGenerator<Buffer> {
    const chunks: AsyncIterator<Buffer> = response[Symbol.asyncIterator]();
    try {
      for (let next = await this.wait(chunks.next()); !next.done; next = await this.wait(chunks.next()))
        yield next.value;
    } finally {
      if (!response.readableEnded) response.destroy();
    }
  }

  private async textOf(response: IncomingMessage): Promise<string> {
    const chunks: Buffer[] = [];
    let lengthBytes = 0;
    for await (const chunk of this.chunksOf(response)) {
      lengthBytes += chunk.length;
      if (lengthBytes > MAX_TEXT_BYTES)
        throw new ClusterError("not-hadoop", this.party, "too long an answer");
      chunks.push(chunk);
    }
    return Buffer.concat(chunks).toString();
  }

  private async wait<T>(step: Promise<T>): Promise<T> {
    const timer = setTimeout(() => {
      this.silence = new ClusterError("silent", this.party);
      this.request.destroy(this.silence);
    }, SILENCE_MS);
    try {
      return await step;
    } catch (error) {
      throw this.silence ?? connectionError(error as Error, this.party, this.isConnected);
    } finally {
      clearTimeout(timer);
    }
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function remoteError(party: Party, status: number, text: string): RemoteError {
  const body = parseJson(text) as { RemoteException?: { exception?: string; message?: string } } | undefined;
  const { exception, message } = body?.RemoteException ?? {};
  // What follows the first line is Java's stack.
  const reason = String(message ?? exception ?? `HTTP ${status}`).split("\n")[0]!;
  return new RemoteError(party, status, exception, reason.slice(0, MAX_REASON_LENGTH).trim());
}
