import type { Session } from "./session.ts";

/** The command line makes no sense, so the usage follows the message. */
export class UsageError extends Error {}

export interface Arguments {
  readonly operands: readonly string[];
  has(flag: string): boolean;
  value(option: string): string | undefined;
}

export interface FsCommand {
  readonly usage: string;
  readonly help: string;
  /** The least and the most operands. */
  readonly operands: readonly [number, number];
  /** Without their dash. A final `=` marks an option that takes a value. */
  readonly flags?: readonly string[];
  /** For an operand such as the mode `-w`. */
  readonly takesDashedOperands?: boolean;
  normalizeFlag?(name: string): string;
  run(session: Session, args: Arguments): Promise<void>;
}

/** As in Hadoop, options come first and cannot be joined: `-rf` is not `-r -f`. */
export function parseArguments(command: FsCommand, words: readonly string[]): Arguments {
  const {
    flags = [],
    operands: [least, most],
  } = command;
  const operands = [...words];
  const options = new Map<string, string>();
  while (operands[0]?.startsWith("-") && operands[0] !== "-") {
    const name = command.normalizeFlag?.(operands[0].slice(1)) ?? operands[0].slice(1);
    const takesValue = flags.includes(`${name}=`);
    if (name !== "-" && !takesValue && !flags.includes(name)) {
      if (command.takesDashedOperands) break;
      throw new UsageError(`Illegal option -${name}`);
    }
    operands.shift();
    if (name === "-") break;
    const hasValue = takesValue && operands.length > least && !operands[0]!.startsWith("-");
    options.set(name, hasValue ? operands.shift()! : "");
  }
  const { length } = operands;
  if (length < least) throw new UsageError(`Not enough arguments: expected ${least} but got ${length}`);
  if (length > most) throw new UsageError(`Too many arguments: expected ${most} but got ${length}`);
  return { operands, has: (flag) => options.has(flag), value: (option) => options.get(option) };
}

export function parseWholeNumber(text: string): number {
  if (!/^[+-]?\d{1,15}$/.test(text)) throw new UsageError(`For input string: "${text}"`);
  return Number(text);
}
