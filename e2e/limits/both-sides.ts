import { expect, onTestFinished, test, vi } from "vitest";

export const MB = 2 ** 20;

/** What is limited, the number that the docs give, what the refusal must say, and a try at some size. */
type Limit<Setting> = [
  what: string,
  most: number,
  cause: RegExp,
  attempt: (size: number, setting: Setting) => unknown,
];

/** The refusal comes first, so that passing at the limit also shows that it left nothing in the way. */
export function testBothSides<Setting>(
  setUp: () => Setting | Promise<Setting>,
  limits: Limit<Setting>[],
): void {
  test.each(limits)("%s: %d pass, and one more is refused", async (_what, most, cause, attempt) => {
    const setting = await setUp();
    await expect(async () => attempt(most + 1, setting)).rejects.toThrow(cause);
    await attempt(most, setting);
  });
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** `start` and then names of `filler`, none of them over 80 characters. */
export function pathOfLength(start: string, length: number, filler = "a"): string {
  return start.padEnd(length - 1, `/${filler.repeat(79)}`) + filler;
}

/** Until the test ends, `setTimeout` waits for `advanceToEndOf`. */
export function stopTimers(): void {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
}

/** To the last millisecond of so many seconds. */
export function advanceToEndOf(seconds: number): void {
  vi.advanceTimersByTime(seconds * 1000 - 1);
}

/** For a limit that leaves out what is past it, in place of refusing. */
export function requireAll(kept: number, size: number): void {
  if (kept !== size) throw new Error(`kept ${kept}`);
}
