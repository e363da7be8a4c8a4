import type { Command } from "../process.ts";

const ESCAPES: Readonly<Record<string, string>> = {
  a: "\x07",
  b: "\b",
  e: "\x1b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
  "\\": "\\",
};

/** As bash's: `-n` leaves out the newline, and `-e` reads escapes such as `\t` and `\xff`. */
export const echo: Command = {
  async run(process, args) {
    const firstWord = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
    const flags = args.slice(0, firstWord < 0 ? args.length : firstWord);
    const letters = flags.join("");
    const bytes = Buffer.from(args.slice(flags.length).join(" ") + (letters.includes("n") ? "" : "\n"));
    await process.streams.stdout(/e[^E]*$/.test(letters) ? readEscapes(bytes) : bytes);
    return 0;
  },
};

function readEscapes(bytes: Buffer): Buffer {
  const text = bytes
    .toString("latin1")
    .replace(/\\(x[\da-fA-F]{1,2}|0[0-7]{0,3}|u[\da-fA-F]{1,4}|c.*|.)/gs, (whole, code: string) => {
      if (code.startsWith("c")) return "";
      if (code.startsWith("0")) return String.fromCharCode(Number.parseInt(code, 8));
      if (code.length === 1) return ESCAPES[code] ?? whole;
      const character = String.fromCharCode(Number.parseInt(code.slice(1), 16));
      return code.startsWith("x") ? character : Buffer.from(character).toString("latin1");
    });
  return Buffer.from(text, "latin1");
}
