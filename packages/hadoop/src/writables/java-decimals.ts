// Double.toString and Float.toString as Java specifies them: the shortest decimal that reads back,
// of at least two digits, and of those the closest.

const SMALLEST_NORMAL_FLOAT = 2 ** -126;

function isPlain(magnitude: number): boolean {
  return magnitude >= 1e-3 && magnitude < 1e7;
}

function plain(value: number): string {
  return Number.isInteger(value) ? `${value}.0` : String(value);
}

/** From JavaScript's `1.50e+7` to Java's `1.5E7`. */
function scientific(exponential: string): string {
  return exponential.replace(/(\.\d+?)0*e\+?/, "$1E");
}

function special(value: number): string | undefined {
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  return Number.isFinite(value) ? undefined : String(value);
}

export function formatDouble(value: number): string {
  if (isPlain(Math.abs(value))) return plain(value);
  const shortest = value.toExponential();
  return special(value) ?? scientific(shortest.includes(".") ? shortest : value.toExponential(1));
}

/** The decimal of `digits` digits that reads back as the float `magnitude`, if there is one. */
function floatWithDigits(magnitude: number, digits: number): number | undefined {
  const [mantissa, exponent] = magnitude.toExponential(digits - 1).split("e");
  const nearest = Number(mantissa!.replace(".", ""));
  const decimal = (whole: number): number => Number(`${whole}e${Number(exponent) - digits + 1}`);
  // toExponential rounds a tie up, and Java to the even digit.
  const tiesWithEven = nearest % 2 === 1 && decimal(nearest - 0.5) === magnitude;
  // Above a power of two floats lie twice as far apart, so the farther decimal may be the one that fits.
  const candidates = tiesWithEven ? [nearest - 1, nearest] : [nearest, nearest + 1];
  return candidates.map(decimal).find((candidate) => Math.fround(candidate) === magnitude);
}

export function formatFloat(unrounded: number): string {
  const value = Math.fround(unrounded);
  const magnitude = Math.abs(value);
  const text = special(value);
  if (text !== undefined) return text;
  // A normal float holds six digits exactly, so anything shorter shows as trailing zeros.
  for (let digits = magnitude < SMALLEST_NORMAL_FLOAT ? 2 : 6; ; digits++) {
    const decimal = floatWithDigits(magnitude, digits);
    if (decimal !== undefined) return formatDouble(Math.sign(value) * decimal);
  }
}
