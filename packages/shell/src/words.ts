import { posix } from "node:path";
import { escapeGlob, expandGlob, resolvePath } from "@howdah/hdfs";
import type { CommandArgument, WordPart } from "unbash";
import { CommandFailure, type Machine, type ShellState } from "./process.ts";

/** Where Hadoop is usually installed. A command is found by its name, whatever folder precedes it. */
const HADOOP_HOME = "/opt/hadoop";

interface Piece {
  readonly text: string;
  readonly isPattern: boolean;
}

/** The words of a command line, with quotes removed and variables filled in. */
export class Words {
  constructor(
    private readonly machine: Machine,
    private readonly state: ShellState,
  ) {}

  text(word: CommandArgument): string {
    return this.pieces(word)
      .map((piece) => piece.text)
      .join("");
  }

  /** The project's files that the word matches, or else the word itself. */
  async matches(word: CommandArgument): Promise<string[]> {
    const pieces = this.pieces(word);
    // Bash makes a word of each choice, whereas a pattern would sort them and drop those that name no file.
    const braces = word.type === "Word" && word.parts?.find(({ type }) => type === "BraceExpansion");
    if (braces) throw this.unsupported(braces.text);
    if (!pieces.some((piece) => piece.isPattern)) return [this.text(word)];
    const { directory } = this.state;
    const pattern = pieces.map((piece) => (piece.isPattern ? piece.text : escapeGlob(piece.text))).join("");
    const showsHidden = posix.basename(pattern).startsWith(".");
    const paths = (await expandGlob(this.machine.project, resolvePath(escapeGlob(directory), pattern)))
      .filter(
        (match) =>
          (showsHidden || !posix.basename(match.path).startsWith(".")) &&
          (match.isDirectory || !pattern.endsWith("/")),
      )
      .map(({ path }) => (pattern.startsWith("/") ? path : posix.relative(directory, path) || "."));
    return paths.length > 0 ? paths : [this.text(word)];
  }

  private pieces(word: CommandArgument): Piece[] {
    if (word.type !== "Word") throw this.unsupported(word.text);
    const [first, ...rest] = word.parts?.flatMap((part) => this.piecesOf(part)) ?? [literal(word.value)];
    if (!first) return [];
    return [/^~(\/|$)/.test(word.text) ? literal(first.text.replace(/^~\/?/, "/")) : first, ...rest];
  }

  private piecesOf(part: WordPart): Piece[] {
    switch (part.type) {
      case "Literal":
      case "SingleQuoted":
      case "AnsiCQuoted":
        return [literal(part.value)];
      case "DoubleQuoted":
        return part.parts.flatMap((inner) => this.piecesOf(inner));
      case "Glob":
      case "BraceExpansion":
        return [{ text: part.text, isPattern: true }];
      case "SimpleExpansion":
      case "ParameterExpansion":
        return [literal(this.variable(part.text))];
      default:
        throw this.unsupported(part.text);
    }
  }

  /** An unknown variable is refused: were it empty, `rm -r $DIR/*` would mean the whole project. */
  private variable(text: string): string {
    const { directory, exitCode } = this.state;
    const values = {
      "?": String(exitCode),
      HOME: "/",
      PWD: directory,
      USER: this.machine.hdfs.user,
      HADOOP_HOME,
    };
    const value = new Map(Object.entries(values)).get(text.replace(/^\$\{?|\}$/g, ""));
    if (value === undefined) throw this.unsupported(text);
    return value;
  }

  private unsupported(text: string): CommandFailure {
    return new CommandFailure(this.machine.messages.unsupported(text), 2);
  }
}

function literal(text: string): Piece {
  return { text, isPattern: false };
}
