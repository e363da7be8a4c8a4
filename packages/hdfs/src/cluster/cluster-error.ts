import { FileSystemError } from "../file-system-error.ts";

/** Who was asked. */
export interface Party {
  readonly location: string;
  /** As in `NameNode`. */
  readonly role: string;
  /** With its port. */
  readonly host: string;
}

const WORDS = {
  unresolved: "has a name that this server cannot resolve. The location's host map needs an address for it.",
  unreachable: "cannot be reached. It may be stopped, or behind a firewall.",
  silent: "did not answer in time. It may be overloaded.",
  broken: "broke the connection. Try again.",
  certificate: "has a certificate that is not trusted. The location needs the authority that signed it.",
  "wrong-scheme": "does not speak the protocol of its address. Try http:// for https://, or the reverse.",
  kerberos: "asks for Kerberos, which Howdah does not support. Use a cluster with simple authentication.",
  "host-not-allowed":
    "is not a host that the location allows. It belongs in the allowed hosts or the host map.",
  "insecure-redirect": "was to be asked over plain HTTP, but the location uses HTTPS.",
  "not-hadoop": "did not answer as Hadoop does. Check the address and its port.",
  standby: "is on standby. The location needs the address of the active one too.",
  "safe-mode": "is in safe mode or still starting, so it changes no files. Try again later.",
  "no-home": "has no home folder for you, and Howdah may not make one. Test connection says what to do.",
  refused: "refused the request.",
} as const;

export type ClusterFault = keyof typeof WORDS;

/** The cluster could not be asked, or could not answer. */
export class ClusterError extends FileSystemError {
  constructor(
    readonly fault: ClusterFault,
    readonly party: Party,
    /** The system's or the cluster's own words. */
    readonly reason = "",
  ) {
    const { role, location, host } = party;
    super("IOException", `The ${role} of ${location} (${host}) ${WORDS[fault]}${reason && ` (${reason})`}`);
  }

  /** Whether the same request may succeed later, with nothing mended. */
  get isPassing(): boolean {
    return ["unresolved", "unreachable", "silent", "broken", "standby", "safe-mode"].includes(this.fault);
  }
}

/** An answer with a status of 400 or more. */
export class RemoteError extends ClusterError {
  constructor(
    party: Party,
    readonly status: number,
    /** The short name of Java's exception, if the answer has one. */
    readonly exception: string | undefined,
    reason: string,
  ) {
    super(faultOf(exception, reason, status), party, reason);
  }
}

function faultOf(exception: string | undefined, reason: string, status: number): ClusterFault {
  if (exception === "StandbyException" || reason.includes("in state standby")) return "standby";
  if (exception === "SafeModeException" || exception === "RetriableException") return "safe-mode";
  return exception || status === 401 || status === 403 || status >= 500 ? "refused" : "not-hadoop";
}

/** For an error of Node's sockets, TLS or HTTP parser. */
export function connectionError(error: Error, party: Party, wasConnected: boolean): Error {
  if (error instanceof ClusterError || error.name === "AbortError") return error;
  const { code = "" } = error as NodeJS.ErrnoException;
  if (code === "ENOTFOUND" || code.startsWith("EAI_")) return new ClusterError("unresolved", party);
  if (/CERT|SIGNATURE|ISSUER/.test(code)) return new ClusterError("certificate", party, error.message);
  if (code === "EPROTO" || code.startsWith("ERR_SSL")) return new ClusterError("wrong-scheme", party);
  if (code.startsWith("HPE_")) return new ClusterError("not-hadoop", party);
  return new ClusterError(wasConnected ? "broken" : "unreachable", party, code);
}
