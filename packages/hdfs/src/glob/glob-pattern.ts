import { FileSystemError } from "../file-system-error.ts";

export const MAX_GROUP_DEPTH = 32;

type Step =
  | { readonly kind: "literal"; readonly character: string }
  | {
      readonly kind: "set";
      readonly ranges: readonly (readonly [number, number])[];
      readonly isNegated: boolean;
    }
  | { readonly kind: "star" }
  | { readonly kind: "group"; readonly choices: readonly (readonly Step[])[] };

export function escapeGlob(text: string): string {
  return text.replace(/[\\*?[\]{}]/g, "\\$&");
}

export function hasWildcard(pattern: string): boolean {
  return /[*?[{]/.test(pattern.replace(/\\./gs, ""));
}

export function illegalPattern(reason: string): FileSystemError {
  return new FileSystemError("IOException", `Illegal file pattern: ${reason}`);
}

/** A pattern for one name, with `*`, `?`, `[a-z]`, `[!a]` or `[^a]`, `{a,b}` and `\`. */
export class GlobPattern {
  /** The only name that matches, if there is no wildcard. */
  readonly literal: string | undefined;
  private readonly characters: readonly string[];
  private readonly steps: readonly Step[];
  private position = 0;

  constructor(private readonly pattern: string) {
    this.characters = [...pattern];
    this.steps = this.parseSteps(0);
    const literals = this.steps.flatMap((step) => (step.kind === "literal" ? step.character : []));
    this.literal = literals.length === this.steps.length ? literals.join("") : undefined;
  }

  matches(name: string): boolean {
    const characters = [...name];
    return advance(this.steps, characters, [0]).at(-1) === characters.length;
  }

  private parseSteps(depth: number): Step[] {
    const steps: Step[] = [];
    for (let next = this.peek(); next !== undefined; next = this.peek()) {
      if (depth > 0 && (next === "," || next === "}")) break;
      if (this.skip("*")) steps.push({ kind: "star" });
      else if (this.skip("?")) steps.push({ kind: "set", ranges: [], isNegated: true });
      else if (this.skip("[")) steps.push(this.parseSet());
      else if (this.skip("{")) steps.push(this.parseGroup(depth + 1));
      else steps.push({ kind: "literal", character: this.takeCharacter() });
    }
    return steps;
  }

  private parseGroup(depth: number): Step {
    if (depth > MAX_GROUP_DEPTH) this.fail(`More than ${MAX_GROUP_DEPTH} nested groups`);
    const choices = [this.parseSteps(depth)];
    while (this.skip(",")) choices.push(this.parseSteps(depth));
    if (!this.skip("}")) this.fail("Unclosed group");
    return { kind: "group", choices };
  }

  private parseSet(): Step {
    const isNegated = this.skip("!") || this.skip("^");
    const ranges: [number, number][] = [];
    do {
      if (this.peek() === undefined || this.peek() === "[") this.fail("Unclosed character class");
      const first = this.takeCharacter().codePointAt(0)!;
      const isRange = this.peek() === "-" && (this.characters[this.position + 1] ?? "]") !== "]";
      const last = isRange && this.skip("-") ? this.takeCharacter().codePointAt(0)! : first;
      if (last < first) this.fail("Invalid character class range");
      ranges.push([first, last]);
    } while (!this.skip("]"));
    return { kind: "set", ranges, isNegated };
  }

  private peek(): string | undefined {
    return this.characters[this.position];
  }

  private skip(character: string): boolean {
    const isNext = this.peek() === character;
    if (isNext) this.position++;
    return isNext;
  }

  private takeCharacter(): string {
    this.skip("\\");
    if (this.peek() === undefined) this.fail("Missing escaped character");
    return this.characters[this.position++]!;
  }

  private fail(reason: string): never {
    throw illegalPattern(`error parsing regexp: ${reason} at pos ${this.position}: \`${this.pattern}\``);
  }
}

/**
 * From the positions in the name where the steps may start, those where they may end, ascending.
 * Carrying every possibility at once needs no backtracking, so no pattern takes exponential time.
 */
function advance(
  steps: readonly Step[],
  name: readonly string[],
  starts: readonly number[],
): readonly number[] {
  let positions = starts;
  for (const step of steps) {
    if (positions.length === 0) break;
    positions = advanceOne(step, name, positions);
  }
  return positions;
}

function advanceOne(step: Step, name: readonly string[], starts: readonly number[]): readonly number[] {
  switch (step.kind) {
    case "literal":
      return starts.filter((start) => name[start] === step.character).map((start) => start + 1);
    case "set": {
      const accepts = (code: number): boolean =>
        step.ranges.some(([first, last]) => first <= code && code <= last) !== step.isNegated;
      return starts
        .filter((start) => start < name.length && accepts(name[start]!.codePointAt(0)!))
        .map((start) => start + 1);
    }
    case "star": {
      const ends: number[] = [];
      for (let end = starts[0]!; end <= name.length; end++) ends.push(end);
      return ends;
    }
    case "group":
      return [...new Set(step.choices.flatMap((choice) => advance(choice, name, starts)))].sort(
        (a, b) => a - b,
      );
  }
}
