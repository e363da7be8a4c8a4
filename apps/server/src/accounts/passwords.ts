import { randomBytes, randomInt, scrypt, timingSafeEqual } from "node:crypto";
import pLimit from "p-limit";
import { refusals } from "./errors.ts";

/** scrypt's N, as a power of two: 32 MB for each hash. */
const CHOSEN_COST = 15;
/** 4 MB. A first password is 49 random bits, far more than people choose, and hundreds are made at once. */
const FIRST_COST = 12;
const KEY_BYTES = 32;
/** Without 0, 1, i, l and o, which are misread on paper. */
const CODE_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz";

/** Node hashes on the four threads that also do its disk I/O, so two are left for that. */
const threads = pLimit(2);

/** Such as `k7mpq-x3wtr`. */
export function randomCode(): string {
  const letters = Array.from({ length: 10 }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]);
  return tidyCode(letters.join(""));
}

/** A code as it was printed, whatever case, spaces or full-width letters it was typed with. */
export function tidyCode(typed: string): string {
  const letters = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Dash}]/gu, "");
  return `${letters.slice(0, 5)}-${letters.slice(5)}`;
}

export function hashChosenPassword(userName: string, password: string): Promise<string> {
  if (password.toLowerCase() === userName.toLowerCase()) throw refusals.passwordIsId();
  return hash(password, CHOSEN_COST);
}

export interface Secret {
  readonly password: string;
  readonly hash: string;
}

export async function makeFirstPasswords(count: number): Promise<Secret[]> {
  // Queued a few at a time, so that nobody's sign-in waits behind a whole roster.
  return pLimit(2).map(Array.from({ length: count }, randomCode), async (password) => ({
    password,
    hash: await hash(password, FIRST_COST),
  }));
}

export async function matchesHash(password: string, stored: string): Promise<boolean> {
  const [, cost, salt = "", key = ""] = stored.split("$");
  const derived = await derive(password, Buffer.from(salt, "base64"), Number(cost));
  return timingSafeEqual(derived, Buffer.from(key, "base64"));
}

async function hash(password: string, cost: number): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, cost);
  return ["scrypt", cost, salt.toString("base64"), key.toString("base64")].join("$");
}

function derive(password: string, salt: Buffer, cost: number): Promise<Buffer> {
  const options = { N: 2 ** cost, r: 8, p: 1, maxmem: 2 ** (cost + 11) };
  return threads(
    () =>
      new Promise<Buffer>((resolve, reject) =>
        scrypt(password.normalize("NFKC"), salt, KEY_BYTES, options, (error, key) =>
          error ? reject(error) : resolve(key),
        ),
      ),
  );
}
