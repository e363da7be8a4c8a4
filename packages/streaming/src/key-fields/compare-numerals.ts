const NUMERAL = /^(-?)0*(\d*)(?:(\.)(\d*)|(.))?/s;

export function compareBytes(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/**
 * Hadoop's `-n`: a minus, digits and a fraction, of any length. It knows no plus, exponent or leading
 * space, and text that is no number counts as 0.
 */
export function compareNumerals(a: string, b: string): number {
  const [, signA, wholeA = "", pointA, fractionA = "", stopA] = NUMERAL.exec(a)!;
  const [, signB, wholeB = "", pointB, fractionB = "", stopB] = NUMERAL.exec(b)!;
  const direction = signA ? -1 : 1;
  if (signA !== signB) return /[1-9]/.test(wholeA + fractionA + wholeB + fractionB) ? direction : 0;
  const byWholes = wholeA.length - wholeB.length || compareBytes(wholeA, wholeB);
  if (byWholes !== 0) return direction * byWholes;
  if (pointA || pointB) {
    const digits = Math.max(fractionA.length, fractionB.length);
    return direction * compareBytes(fractionA.padEnd(digits, "0"), fractionB.padEnd(digits, "0"));
  }
  // Between equal whole numbers Hadoop compares one more byte, signed: the next, or else the field's first.
  const byte = (stop: string | undefined, field: string): number =>
    ((stop ?? field).charCodeAt(0) << 24) >> 24;
  return direction * (byte(stopA, a) - byte(stopB, b));
}
