import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";

// A browser that has given an account's password keeps a proof of that, which signs nobody in. It only
// gives the browser tries of its own, so that others' guesses cannot shut it out. A new password voids it.

/** A lab's computer has many users. */
const PROOFS_PER_BROWSER = 20;
const NONCE_LENGTH = 8;
const PROOF_LENGTH = 24;
const PROOF = new RegExp(`[\\w-]{${PROOF_LENGTH}}`, "g");

function proofOf(nonce: string, passwordHash: string): string {
  const signature = createHmac("sha256", passwordHash).update(nonce).digest("base64url");
  return (nonce + signature).slice(0, PROOF_LENGTH);
}

function proofsIn(cookie: string): string[] {
  return cookie.match(PROOF)?.slice(0, PROOFS_PER_BROWSER) ?? [];
}

export function findProof(cookie: string, passwordHash: string): string | undefined {
  return proofsIn(cookie).find((proof) =>
    timingSafeEqual(Buffer.from(proof), Buffer.from(proofOf(proof.slice(0, NONCE_LENGTH), passwordHash))),
  );
}

/** The cookie with a proof for this password first, so that the one that is longest unused makes room. */
export function withProof(cookie: string, passwordHash: string): string {
  const nonce = randomBytes(NONCE_LENGTH).toString("base64url").slice(0, NONCE_LENGTH);
  const proof = findProof(cookie, passwordHash) ?? proofOf(nonce, passwordHash);
  return [...new Set([proof, ...proofsIn(cookie)])].slice(0, PROOFS_PER_BROWSER).join(".");
}
