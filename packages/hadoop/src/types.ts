/** A class itself, not an instance: write `job.setMapperClass(MyMapper)`, without `new` or `.class`. */
export type Class<T> = abstract new () => T;

/** Stricter than `void`: a `map` or `reduce` that returns, yields or is `async` is an error. */
// biome-ignore lint/suspicious/noConfusingVoidType: the union is what turns off void's leniency
export type Nothing = void | undefined;

/**
 * Switches off type checking where a program has not said what its types are.
 */
// biome-ignore lint/suspicious/noExplicitAny: unknown would reject classes that Hadoop accepts
export type Any = any;
