import { ClusterError, type Party } from "./cluster-error.ts";
import { addressesOf, type ClusterSettings, type Service } from "./cluster-settings.ts";
import { type Answer, Exchange, parseJson } from "./exchange.ts";
import { isAllowedHost } from "./hosts.ts";

const MAX_REDIRECTS = 6;
const MAX_TRIES = 4;

/** What the service is called, and what the nodes are to which it sends its callers. */
const ROLES: Record<Service, readonly [string, string]> = {
  webHdfs: ["NameNode", "DataNode"],
  resourceManager: ["ResourceManager", "YARN node"],
  historyServer: ["history server", "YARN node"],
};

export interface ClusterRequest {
  readonly service: Service;
  /** Escaped already. Or the whole address of a node that the service has named, which must be allowed. */
  readonly path: `/${string}` | URL;
  /** The cluster takes this on trust, so it never comes from a request to Howdah. */
  readonly user: string;
  readonly method?: "GET" | "PUT" | "POST" | "DELETE";
  readonly query?: Readonly<Record<string, string | number | boolean | undefined>>;
  readonly json?: unknown;
  /** `application/json` unless stated. */
  readonly accept?: string;
  /** The answer may take long to read. */
  readonly isStream?: boolean;
  readonly signal?: AbortSignal | undefined;
}

/**
 * The only way to a cluster. It asks no host that the location does not allow, and its failures are
 * ClusterErrors in plain words: a RemoteError for a status of 400 or more.
 */
export class ClusterClient {
  private readonly lastGood = new Map<Service, string>();

  constructor(readonly settings: ClusterSettings) {}

  /** Follows redirects. */
  send(request: ClusterRequest): Promise<Answer> {
    return this.atActiveAddress(request, async (first) => {
      let url = first;
      for (let redirects = 0; ; redirects++) {
        const answer = await this.exchange(request, url);
        if (!answer.next) return answer;
        await answer.text();
        if (redirects === MAX_REDIRECTS)
          throw new ClusterError("not-hadoop", answer.party, "endless redirects");
        url = answer.next;
      }
    });
  }

  /** Gives undefined for an empty answer. */
  async json<Body>(request: ClusterRequest): Promise<Body> {
    const answer = await this.send(request);
    const text = await answer.text();
    const body = parseJson(text);
    if (body === undefined && text !== "") throw new ClusterError("not-hadoop", answer.party);
    return body as Body;
  }

  /** Asks where bytes are to go, as WebHDFS wants, and starts a request to there. */
  async upload(request: ClusterRequest): Promise<Exchange> {
    const answer = await this.atActiveAddress(request, (url) => this.exchange(request, url));
    await answer.text();
    if (!answer.next) throw new ClusterError("not-hadoop", answer.party);
    return new Exchange(this.settings, answer.next, this.admit(request.service, answer.next), {
      method: request.method ?? "PUT",
      headers: { "content-type": "application/octet-stream" },
      isStream: true,
      signal: request.signal,
    });
  }

  /** The service, at the address that answered last. */
  partyOf(service: Service): Party {
    const address = this.lastGood.get(service) ?? addressesOf(this.settings, service)[0];
    return {
      location: this.settings.name,
      role: ROLES[service][0],
      host: address ? new URL(address).host : "",
    };
  }

  /** Goes on to the service's next address only if the request cannot have had an effect. */
  private async atActiveAddress(
    request: ClusterRequest,
    ask: (url: URL) => Promise<Answer>,
  ): Promise<Answer> {
    const { service, path } = request;
    if (path instanceof URL) return ask(withQuery(path, request));
    const known = this.lastGood.get(service);
    let failure: ClusterError | undefined;
    for (const address of new Set([...(known ? [known] : []), ...addressesOf(this.settings, service)])) {
      try {
        const answer = await ask(withQuery(new URL(address + path), request));
        this.lastGood.set(service, address);
        return answer;
      } catch (error) {
        const isAway =
          error instanceof ClusterError && /^(unresolved|unreachable|standby)$/.test(error.fault);
        if (!isAway || error.party.role !== ROLES[service][0]) throw error;
        // That the active one is down says more than that the other is on standby.
        if (!failure || failure.fault === "standby") failure = error;
      }
    }
    throw (
      failure ?? new ClusterError("unreachable", this.partyOf(service), "the location has no address for it")
    );
  }

  private async exchange(request: ClusterRequest, url: URL): Promise<Answer> {
    const { method = "GET", json, accept = "application/json", isStream = false, signal } = request;
    const headers = { accept, ...(json !== undefined && { "content-type": "application/json" }) };
    const party = this.admit(request.service, url);
    for (let tries = 1; ; tries++) {
      const exchange = new Exchange(this.settings, url, party, { method, headers, isStream, signal });
      try {
        return await exchange.finish(json === undefined ? undefined : Buffer.from(JSON.stringify(json)));
      } catch (error) {
        const wasStale =
          exchange.isOnOldConnection && error instanceof ClusterError && error.fault === "broken";
        if (!wasStale || tries === MAX_TRIES) throw error;
      }
    }
  }

  private admit(service: Service, url: URL): Party {
    const addresses = addressesOf(this.settings, service).map((address) => new URL(address));
    const isService = addresses.some(({ origin }) => origin === url.origin);
    const party = { location: this.settings.name, role: ROLES[service][isService ? 0 : 1], host: url.host };
    if (isService) return party;
    if (!/^https?:$/.test(url.protocol) || !isAllowedHost(this.settings, url))
      throw new ClusterError("host-not-allowed", party);
    if (url.protocol === "http:" && addresses.some(({ protocol }) => protocol === "https:"))
      throw new ClusterError("insecure-redirect", party);
    return party;
  }
}

function withQuery(address: URL, { query, user }: ClusterRequest): URL {
  const url = new URL(address);
  for (const [name, value] of Object.entries({ ...query, "user.name": user }))
    if (value !== undefined) url.searchParams.set(name, String(value));
  return url;
}
