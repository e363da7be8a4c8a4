import { X509Certificate } from "node:crypto";
import { readFileSync, watchFile } from "node:fs";
import { createSecureContext, type Server } from "node:tls";
import type { FastifyBaseLogger } from "fastify";
import { CommandError } from "./command.ts";

const WATCH_INTERVAL_MS = 2000;

export interface CertificateFiles {
  readonly certPath: string;
  readonly keyPath: string;
}

export interface Certificate {
  readonly cert: Buffer;
  readonly key: Buffer;
}

export function readCertificate({ certPath, keyPath }: CertificateFiles): Certificate {
  try {
    const certificate = { cert: readFileSync(certPath), key: readFileSync(keyPath) };
    createSecureContext(certificate);
    return certificate;
  } catch (error) {
    throw new CommandError(
      `Cannot use the certificate ${certPath} with the key ${keyPath}: ${(error as Error).message}\nThey must be PEM files that belong together, and the key must have no passphrase.`,
    );
  }
}

/** The host names that it is for, but for wildcards. */
export function namesOf({ cert }: Certificate): string[] {
  const names = new X509Certificate(cert).subjectAltName?.split(", ") ?? [];
  return names.flatMap((name) => /^DNS:([\w.-]+)$/.exec(name)?.[1] ?? []);
}

/** Takes up a renewed certificate without a restart, which would end every run. */
export function followRenewals(server: Server, files: CertificateFiles, log: FastifyBaseLogger): void {
  function renew(): void {
    try {
      server.setSecureContext(readCertificate(files));
      log.info("certificate renewed");
    } catch (error) {
      log.warn(`The old certificate stays in use. ${(error as Error).message}`);
    }
  }
  for (const path of new Set([files.certPath, files.keyPath]))
    watchFile(path, { interval: WATCH_INTERVAL_MS, persistent: false }, renew);
}
