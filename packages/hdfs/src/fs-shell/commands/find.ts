import { posix } from "node:path";
import { GlobPattern } from "../../glob/glob-pattern.ts";
import { type FsCommand, UsageError } from "../command.ts";
import { failure, found, type Item } from "../item.ts";
import type { Session } from "../session.ts";

/** Whether to go on to the next expression. */
type Expression = (item: Item) => boolean;

export const find: FsCommand = {
  usage: "<path> ... <expression> ...",
  help: `Prints the paths under a folder that pass every test.
-name PATTERN  the name matches    -iname PATTERN  in upper or lower case
-print, -print0  ends each path with a newline, or with a zero byte`,
  operands: [1, Infinity],
  // These concern links, which HDFS does not have.
  flags: ["L", "H"],
  takesDashedOperands: true,

  async run(session, { operands }) {
    const firstTest = operands.findIndex((word) => word.startsWith("-"));
    const patterns = firstTest < 0 ? operands : operands.slice(0, firstTest);
    const expressions = parseExpressions(session, operands.slice(patterns.length));
    await session.each(
      await session.expand(patterns.length > 0 ? patterns : ["."]),
      (item) => void expressions.every((expression) => expression(found(item))),
      { recursive: true },
    );
  },
};

function parseExpressions(session: Session, words: string[]): Expression[] {
  const printer =
    (ending: string): Expression =>
    (item) => {
      session.print(item.shown, ending);
      return true;
    };
  const expressions: Expression[] = [];
  let prints = false;
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word === "-print" || word === "-print0") {
      prints = true;
      expressions.push(printer(word === "-print" ? "\n" : "\0"));
    } else if (word === "-name" || word === "-iname") {
      if (words.length === 0) throw new UsageError(`Missing argument for ${word}`);
      const fold = word === "-iname" ? (text: string) => text.toLowerCase() : String;
      const pattern = new GlobPattern(fold(words.shift()!));
      expressions.push((item) => pattern.matches(fold(posix.basename(item.path))));
    } else if (word !== "-a" && word !== "-and") throw failure(`Unexpected argument: ${word}`);
  }
  return prints ? expressions : [...expressions, printer("\n")];
}
