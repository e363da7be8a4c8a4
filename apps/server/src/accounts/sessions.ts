import { createHash } from "node:crypto";
import type { User } from "@howdah/protocol/accounts";
import { visitParameter } from "@howdah/protocol/visits";
import type { DataFolder } from "@howdah/storage";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { ClassService } from "../classes/class-service.ts";
import type { Session } from "../http/access.ts";
import { notFound, visitReadOnly } from "../http/api-error.ts";
import { requireRole } from "./account.ts";
import { withProof } from "./browser-proofs.ts";
import { refusals } from "./errors.ts";
import { lifetimesMs, Tokens } from "./tokens.ts";

const PROOFS_MS = 365 * 86_400_000;

interface SessionOptions {
  /** Otherwise the cookie goes when the browser closes, and the session within hours. */
  readonly stays: boolean;
  /** Runs in the transaction that makes the session, and may refuse. */
  readonly first?: () => void;
}

/** Sessions, each held by a browser as a cookie. */
export class Sessions {
  private readonly tokens: Tokens;
  private readonly cookieName: string;
  private readonly proofsCookieName: string;

  constructor(
    private readonly folder: DataFolder,
    private readonly classes: ClassService,
  ) {
    this.tokens = new Tokens(folder, "session");
    // Cookies ignore ports, so two servers on one machine need different names for theirs.
    this.cookieName = `howdah-${createHash("sha256").update(folder.path).digest("hex").slice(0, 8)}`;
    this.proofsCookieName = `${this.cookieName}-proofs`;
  }

  find(request: FastifyRequest): Session | undefined {
    const token = this.tokenOf(request);
    const user = this.tokens.userOf(token);
    if (!user) return undefined;
    const { folder, classes } = this;
    const hasFirstPassword = folder
      .sql("SELECT 1 FROM users WHERE id = ? AND is_first_password")
      .get(user.id);
    const { allowsFirstPassword } = request.routeOptions.config;
    const session: Session = {
      user,
      isLive: () => this.tokens.userOf(token) !== undefined,
      require(access, classId) {
        // Otherwise whoever has seen a slip could read its owner's work, and leave no sign of it.
        if (hasFirstPassword && !allowsFirstPassword) throw refusals.firstPassword();
        requireRole({ folder, classes }, user, access, classId);
      },
    };
    const visited = (request.query as Record<string, unknown>)[visitParameter];
    if (visited === undefined) return session;
    if (hasFirstPassword) throw refusals.firstPassword();
    return this.visit(session, Number(visited));
  }

  async start(user: User, reply: FastifyReply, { stays, first }: SessionOptions): Promise<void> {
    const token = await this.tokens.issue(
      user,
      stays ? lifetimesMs.session : lifetimesMs.shortSession,
      () => {
        first?.();
        this.folder.sql("UPDATE users SET signed_in_at_ms = ? WHERE id = ?").run(Date.now(), user.id);
      },
    );
    setCookie(reply, this.cookieName, token, stays ? lifetimesMs.session : undefined);
  }

  proofsOf(request: FastifyRequest): string {
    return request.cookies[this.proofsCookieName] ?? "";
  }

  /** For a browser that has just given or chosen the password with this hash. It outlasts the session. */
  giveProof(reply: FastifyReply, passwordHash: string): void {
    setCookie(reply, this.proofsCookieName, withProof(this.proofsOf(reply.request), passwordHash), PROOFS_MS);
  }

  async end(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    await this.tokens.spend(this.tokenOf(request));
    reply.clearCookie(this.cookieName, { path: "/" });
  }

  /** Call it in a transaction. */
  endOthers(user: User, request: FastifyRequest): void {
    this.tokens.keepOnly(user, this.tokenOf(request));
  }

  private visit({ user: visitor, isLive }: Session, studentId: number): Session {
    const isAllowed = (): boolean => this.classes.isStaffOver(visitor, studentId);
    if (!isAllowed()) throw notFound();
    const student = this.folder.sql<User>("SELECT id, name FROM users WHERE id = ?").get(studentId)!;
    return {
      user: { ...student, visitor },
      isLive: () => isLive() && isAllowed(),
      require(access) {
        if (access !== "workspace") throw visitReadOnly();
      },
    };
  }

  private tokenOf(request: FastifyRequest): string {
    return request.cookies[this.cookieName] ?? "";
  }
}

function setCookie(reply: FastifyReply, name: string, value: string, lifetimeMs: number | undefined): void {
  reply.setCookie(name, value, {
    path: "/",
    httpOnly: true,
    sameSite: "strict",
    // The browser knows that it speaks HTTPS, even through a proxy whose headers are not believed.
    secure: reply.request.headers.origin?.startsWith("https:") || "auto",
    maxAge: lifetimeMs && lifetimeMs / 1000,
  });
}
