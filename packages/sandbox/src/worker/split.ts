const builtIn = String.prototype.split;

/**
 * Stands in for `String.prototype.split`, with the same results. V8 splits on a string in C++, and the
 * call costs more than the work on a line of a few fields, which is what most mappers begin with.
 */
export function split(this: unknown, separator: unknown, limit?: number): string[] {
  if (typeof this !== "string" || typeof separator !== "string" || separator === "" || limit !== undefined)
    return builtIn.call(this, separator as RegExp, limit);
  const fields: string[] = [];
  let start = 0;
  for (let end = this.indexOf(separator); end >= 0; end = this.indexOf(separator, start)) {
    fields[fields.length] = this.substring(start, end);
    start = end + separator.length;
  }
  fields[fields.length] = this.substring(start);
  return fields;
}
