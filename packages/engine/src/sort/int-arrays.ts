/** `array` if it holds `length` numbers, else a longer one that starts with its first `kept`. */
export function withRoom(array: Int32Array, length: number, kept = 0): Int32Array {
  if (array.length >= length) return array;
  const longer = new Int32Array(Math.max(length, array.length * 2));
  longer.set(array.subarray(0, kept));
  return longer;
}
