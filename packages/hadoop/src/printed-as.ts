/**
 * Gives an object, or a prototype, one text for templates, `JSON.stringify` and `console.log`, which would show its fields.
 * @internal
 */
export function printedAs<Target extends object>(
  text: string | ((this: Target) => string),
  target: Target,
): Target {
  const method = { value: typeof text === "string" ? () => text : text, writable: true, configurable: true };
  for (const name of ["toString", "toJSON", Symbol.for("nodejs.util.inspect.custom")])
    Object.defineProperty(target, name, method);
  return target;
}
