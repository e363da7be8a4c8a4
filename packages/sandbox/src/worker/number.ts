const BuiltIn = Number;

const MINUS = 45;
const POINT = 46;
const ZERO = 48;
/** So many digits and their power of ten are exact as doubles, so one division rounds as parsing does. */
const MAX_DIGITS = 15;
const POWERS_OF_TEN = Float64Array.from({ length: MAX_DIGITS + 1 }, (_, power) => BuiltIn(`1e${power}`));

function parse(text: string): number {
  const { length } = text;
  if (length === 0 || length > MAX_DIGITS) return +text;
  const start = text.charCodeAt(0) === MINUS ? 1 : 0;
  let digits = 0;
  let decimals = 0;
  for (let index = start; index < length; index++) {
    const unit = text.charCodeAt(index);
    if (unit >= ZERO && unit <= ZERO + 9) digits = digits * 10 + (unit - ZERO);
    else if (unit === POINT && decimals === 0 && index < length - 1) decimals = length - 1 - index;
    else return +text;
  }
  if (start === 1 && digits === 0) return +text;
  const signed = start === 1 ? -digits : digits;
  return decimals === 0 ? signed : signed / POWERS_OF_TEN[decimals]!;
}

/**
 * Stands in for `Number`, with the same results. V8 reads a string's number in C++, and the call costs
 * more than the few digits of a field.
 */
export const number = function (...values: unknown[]): unknown {
  if (new.target) return Reflect.construct(BuiltIn, values, new.target);
  const value = values[0];
  return typeof value === "string" ? parse(value) : values.length === 0 ? 0 : BuiltIn(value);
} as NumberConstructor;

Object.defineProperties(number, Object.getOwnPropertyDescriptors(BuiltIn));
