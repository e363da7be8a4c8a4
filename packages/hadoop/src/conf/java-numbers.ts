import { NumberFormatException } from "../errors.ts";

const WHOLE = /^(?:[+-]?\d+|-?0x[\da-f]+)$/i;
const DECIMAL = /^[+-]?(?:NaN|Infinity|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?[fFdD]?)$/;

function notANumber(name: string, text: string, kind: string): NumberFormatException {
  return new NumberFormatException(`For input string: "${text}". The setting ${name} must be ${kind}.`);
}

/** As Hadoop's getInt and getLong read a setting: decimal or 0x hexadecimal, below `limit` in size. */
export function parseWhole(name: string, text: string, limit: number): number {
  const magnitude = WHOLE.test(text) ? Number(text.replace(/^[+-]/, "")) : Number.NaN;
  const value = text.startsWith("-") ? 0 - magnitude : magnitude;
  if (value >= -limit && value < limit) return value;
  throw notANumber(name, text, `a whole number from ${-limit} to ${limit - 1}`);
}

/** Java's Double.parseDouble. */
export function parseDecimal(name: string, text: string): number {
  if (DECIMAL.test(text)) return Number.parseFloat(text);
  throw notANumber(name, text, "a number");
}
