import { createHash } from "node:crypto";
import type { User } from "@howdah/protocol/accounts";
import type { DataFolder } from "@howdah/storage";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { ClassService } from "../classes/class-service.ts";
import type { Session } from "../http/access.ts";
import { requireRole } from "./account.ts";
import { lifetimesMs, Tokens } from "./tokens.ts";

/** Sessions, each held by a browser as a cookie. */
export class Sessions {
  private readonly tokens: Tokens;
  private readonly cookieName: string;

  constructor(
    private readonly folder: DataFolder,
    private readonly classes: ClassService,
  ) {
    this.tokens = new Tokens(folder, "session");
    // Cookies ignore ports, so two servers on one machine need different names for theirs.
    this.cookieName = `howdah-${createHash("sha256").update(folder.path).digest("hex").slice(0, 8)}`;
  }

  find(request: FastifyRequest): Session | undefined {
    const token = this.tokenOf(request);
    const user = this.tokens.userOf(token);
    const { folder, classes } = this;
    return (
      user && {
        user,
        isLive: () => this.tokens.userOf(token) !== undefined,
        require: (access, classId) => requireRole({ folder, classes }, user, access, classId),
      }
    );
  }

  async start(user: User, reply: FastifyReply): Promise<void> {
    reply.setCookie(this.cookieName, await this.tokens.issue(user), {
      path: "/",
      httpOnly: true,
      sameSite: "strict",
      secure: "auto",
      maxAge: lifetimesMs.session / 1000,
    });
  }

  async end(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    await this.tokens.spend(this.tokenOf(request));
    reply.clearCookie(this.cookieName, { path: "/" });
  }

  private tokenOf(request: FastifyRequest): string {
    return request.cookies[this.cookieName] ?? "";
  }
}
