import { kindOfChange } from "@howdah/protocol/change-kind";
import type { Comparison, KeyDifference } from "@howdah/protocol/comparison";
import {
  anagramForm,
  anyPunctuation,
  coarseForm,
  differsByOrder,
  differsByRounding,
  hasInexactNumber,
  listMarks,
  type Rounding,
  type SeparatorsOf,
  withoutNumbers,
} from "./likeness.ts";
import { LineSorter, type SortSpace } from "./line-sorter.ts";

/** Lines of one form are matched this many at a time, so that a hot key need not fit in memory. */
const WINDOW_LINES = 1000;
/** How many unmatched lines of the other side a line is tried against. */
const LOOK_AHEAD = 16;
const SHOWN_LINES = 3;
const SHOWN_CHARS = 240;

export interface LineRules {
  /** What ends a key. In a line without it, a comma does. */
  readonly separator: string;
  /** Without it, numbers must be equal. */
  readonly rounding: Rounding | undefined;
  readonly mostChanges: number;
  /** Counts wrong, missing and extra keys apart, and gives `mostChanges` of each. */
  readonly countsKinds?: boolean | undefined;
  /** Another order of the items inside a line is then a change like any other. */
  readonly keepsInnerOrder?: boolean | undefined;
  /** With it, a list is cut only at its `separator`, or else at the usual marks, and not at any punctuation. */
  readonly lists?: { readonly separator: string | undefined } | undefined;
  /** Each line starts with its number and a tab, and is paired by that number. */
  readonly byPosition?: boolean;
}

type Sides = readonly [LineSorter, LineSorter];

/** Takes out pairs of lines that share a form and match. */
interface Sieve {
  formOf(line: string): string;
  matches(left: string, right: string): boolean;
  onMatch?(left: string, right: string): void;
}

/** Compares the lines of one output, by sieves that forgive more and more. Adds what it finds to `result`. */
export class LineComparison {
  private readonly sides: Sides;

  constructor(
    private readonly output: string,
    private readonly rules: LineRules,
    private readonly space: SortSpace,
    private readonly result: Comparison,
  ) {
    this.sides = this.newSides((line) => line);
  }

  add(side: 0 | 1, line: string): void {
    this.sides[side].add(line);
  }

  finish(): void {
    const keyOf = (line: string): string => this.keyOf(line);
    const seen = { inexact: false, inexactKey: false };
    let sides = this.sift(this.sides, { matches: () => true }, keyOf, (line) => {
      seen.inexact ||= hasInexactNumber(line);
      seen.inexactKey ||= seen.inexact && hasInexactNumber(keyOf(line));
    });
    const sieves = this.sieves(seen);
    for (const [index, sieve] of sieves.entries())
      sides = this.sift(sides, sieve, sieves[index + 1]?.formOf ?? keyOf);

    let lastForm: string | undefined;
    for (const { form, left, right } of windows(sides)) {
      if (form === lastForm) continue;
      lastForm = form;
      this.result.changedKeys++;
      if (this.placeAmongChanges(left, right) <= this.rules.mostChanges)
        this.result.changes.push(this.difference(left, right));
    }
  }

  private placeAmongChanges(left: string[], right: string[]): number {
    if (!this.rules.countsKinds) return this.result.changedKeys;
    this.result.kinds ??= { wrong: 0, missing: 0, extra: 0 };
    return ++this.result.kinds[kindOfChange({ left, right })];
  }

  /** The first one's form is the key. */
  private sieves({ inexact, inexactKey }: { inexact: boolean; inexactKey: boolean }): Sieve[] {
    const { rounding, separator, keepsInnerOrder, lists } = this.rules;
    const { result } = this;
    const named = lists?.separator;
    const separatorsOf: SeparatorsOf = named ? () => [named] : lists ? listMarks : anyPunctuation;
    const afterKey = (line: string): string => {
      const start = this.rules.byPosition ? line.indexOf("\t") + 1 : 0;
      const cut = line.indexOf(separator, start);
      return line.slice(cut < 0 ? start : cut + separator.length);
    };
    const isRounded = (left: string, right: string): boolean =>
      inexact && rounding !== undefined && differsByRounding(left, right, rounding);
    const byRounding = { matches: isRounded, onMatch: () => void result.roundedLines++ };
    const byOrder = (formOfList: Sieve["formOf"], itemRounding?: Rounding): Sieve => ({
      formOf: (line) => {
        const list = afterKey(line);
        return `${line.slice(0, line.length - list.length)} ${formOfList(list)}`;
      },
      matches: (left, right) => differsByOrder(afterKey(left), afterKey(right), separatorsOf, itemRounding),
      onMatch: (left, right) => {
        result.reorderedLines++;
        result.reordering ??= this.difference([left], [right]);
      },
    });
    return [
      { ...byRounding, formOf: (line) => this.keyOf(line) },
      // A rounded number may be in the key, or decide the order of a key's lines.
      ...(rounding && inexact ? (inexactKey ? [Math.PI, Math.E] : [Math.PI]) : []).map((factor) => ({
        ...byRounding,
        formOf: (line: string) => coarseForm(line, factor, rounding!),
      })),
      // A lab's tolerance can be wider than the coarse form's four digits.
      ...(rounding && inexactKey ? [{ ...byRounding, formOf: withoutNumbers }] : []),
      ...(keepsInnerOrder ? [] : [byOrder(anagramForm)]),
      ...(!keepsInnerOrder && rounding && inexact
        ? [byOrder((text) => anagramForm(withoutNumbers(text)), rounding)]
        : []),
    ];
  }

  /** Gives the lines that found no match, sorted by `nextForm`. */
  private sift(
    sides: Sides,
    sieve: Omit<Sieve, "formOf">,
    nextForm: Sieve["formOf"],
    onLeftOver?: (line: string) => void,
  ): Sides {
    const rest = this.newSides(nextForm);
    const keep = (side: 0 | 1, line: string): void => {
      onLeftOver?.(line);
      rest[side].add(line);
    };
    for (const { left, right } of windows(sides)) {
      for (const line of left) {
        const index = right.slice(0, LOOK_AHEAD).findIndex((other) => sieve.matches(line, other));
        if (index < 0) keep(0, line);
        else {
          const [other] = right.splice(index, 1);
          sieve.onMatch?.(line, other!);
        }
      }
      for (const line of right) keep(1, line);
    }
    return rest;
  }

  private newSides(formOf: Sieve["formOf"]): Sides {
    return [new LineSorter(this.space, formOf), new LineSorter(this.space, formOf)];
  }

  private keyOf(line: string): string {
    if (this.rules.byPosition) return line.slice(0, line.indexOf("\t"));
    const cut = line.indexOf(line.includes(this.rules.separator) ? this.rules.separator : ",");
    return cut < 0 ? line : line.slice(0, cut);
  }

  private difference(left: string[], right: string[]): KeyDifference {
    const [a = "", b = ""] = [left[0], right[0]];
    let shared = 0;
    while (shared < a.length && a[shared] === b[shared]) shared++;
    const start = shared < SHOWN_CHARS * 0.75 ? 0 : shared - SHOWN_CHARS / 4;
    const shown = (lines: string[]): string[] =>
      lines.slice(0, SHOWN_LINES).map((line) => excerpt(line, start));
    return {
      output: this.output,
      key: excerpt(this.keyOf(left[0] ?? b), 0),
      left: shown(left),
      right: shown(right),
    };
  }
}

function excerpt(line: string, start: number): string {
  const end = start + SHOWN_CHARS;
  return `${start > 0 ? "…" : ""}${line.slice(start, end)}${end < line.length ? "…" : ""}`;
}

/** Both sides' lines, form by form. A form with many lines comes in several windows. */
function* windows(sides: Sides): Generator<{ form: string; left: string[]; right: string[] }> {
  const readers = sides.map((side) => side.sorted());
  const heads = readers.map((reader) => reader.next().value as { form: string; line: string } | undefined);
  const take = (side: number, form: string): string[] => {
    const lines: string[] = [];
    for (
      ;
      heads[side]?.form === form && lines.length < WINDOW_LINES;
      heads[side] = readers[side]!.next().value
    )
      lines.push(heads[side]!.line);
    return lines;
  };
  for (let [a, b] = heads; a || b; [a, b] = heads) {
    const { form } = !b || (a && a.form < b.form) ? a! : b;
    yield { form, left: take(0, form), right: take(1, form) };
  }
}
