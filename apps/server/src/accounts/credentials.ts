import type { User } from "@howdah/protocol/accounts";
import type { FirstPassword, Person } from "@howdah/protocol/classes";
import type { FeatureContext } from "../feature.ts";
import { Attempts } from "./attempts.ts";
import { findProof } from "./browser-proofs.ts";
import { hashChosenPassword, makeFirstPasswords, matchesHash, type Secret, tidyCode } from "./passwords.ts";
import { Turns } from "./turns.ts";

interface Stored {
  readonly hash: string | null;
  readonly isFirst: number;
}

/** What lets users in: their passwords, and the sessions that those have opened. */
export class Credentials {
  private readonly attempts = new Attempts();
  /** Of browsers that have known the password. Their proofs stand in for addresses. */
  private readonly provenAttempts = new Attempts();
  // Hashes are slow, and the whole server has two threads for them.
  private readonly accountTurns = new Turns<User["id"]>(1);
  private readonly addressTurns = new Turns<string>(2);
  private readonly classTurns = new Turns<number>(2);

  constructor(private readonly context: Pick<FeatureContext, "folder" | "hub">) {}

  /** Gives the stored hash if the password is right. Pass that to `isCurrent` when acting on it. */
  async check(user: User, password: string, address: string, proofs = ""): Promise<string | undefined> {
    const stored = this.stored(user);
    const proof = stored?.hash ? findProof(proofs, stored.hash) : undefined;
    const attempts = proof ? this.provenAttempts : this.attempts;
    // A first password is 49 random bits, so a limit would only let others shut its holder out.
    if (!stored?.isFirst) attempts.admit(user.id, proof ?? address);
    const hash = await this.accountTurns.take(user.id, () =>
      this.addressTurns.take(address, () => compare(password, stored)),
    );
    if (hash) attempts.forget(user.id);
    return hash;
  }

  /** `check`, for a user who is known to be themselves. */
  matches(user: User, password: string): Promise<string | undefined> {
    return this.accountTurns.take(user.id, () => compare(password, this.stored(user)));
  }

  hashChosen(user: User, password: string): Promise<string> {
    return this.accountTurns.take(user.id, () => hashChosenPassword(user.name, password));
  }

  /** For one who has a class's code, but no account yet. */
  hashForSignUp(classId: number, name: string, password: string): Promise<string> {
    return this.classTurns.take(classId, () => hashChosenPassword(name, password));
  }

  /** False if the password was changed or reset while it was being checked. */
  isCurrent(user: User, hash: string): boolean {
    return this.stored(user)?.hash === hash;
  }

  /** Call it in a transaction. */
  setOwn(user: User, hash: string): void {
    this.set(user, hash, false);
  }

  /** Call it in a transaction. */
  setFirst({ id, name, fullName }: Person, { password, hash }: Secret): FirstPassword {
    this.set({ id, name }, hash, true);
    return { id, name, fullName, password };
  }

  /** `find` is asked again once the hashes are ready, since who may reset whom can change meanwhile. */
  async reset(find: () => Person[]): Promise<FirstPassword[]> {
    const secrets = await makeFirstPasswords(find().length);
    const slips = await this.context.folder.commit(() =>
      find().map((person, index) => {
        this.dropTokens(person);
        return this.setFirst(person, secrets[index]!);
      }),
    );
    for (const person of slips) this.context.hub.dropEndedSessions(person);
    return slips;
  }

  async endSessions(user: User): Promise<void> {
    await this.context.folder.commit(() => this.dropTokens(user));
    this.context.hub.dropEndedSessions(user);
  }

  private set(user: User, hash: string, isFirst: boolean): void {
    this.context.folder
      .sql("UPDATE users SET password_hash = ?, is_first_password = ? WHERE id = ?")
      .run(hash, Number(isFirst), user.id);
    this.attempts.forget(user.id);
    this.provenAttempts.forget(user.id);
  }

  private dropTokens(user: User): void {
    this.context.folder.sql("DELETE FROM tokens WHERE user_id = ?").run(user.id);
  }

  private stored(user: User): Stored | undefined {
    return this.context.folder
      .sql<Stored>("SELECT password_hash AS hash, is_first_password AS isFirst FROM users WHERE id = ?")
      .get(user.id);
  }
}

async function compare(password: string, stored: Stored | undefined): Promise<string | undefined> {
  const { hash, isFirst } = stored ?? {};
  return hash && (await matchesHash(isFirst ? tidyCode(password) : password, hash)) ? hash : undefined;
}
