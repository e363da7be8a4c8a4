type Names<Pattern> = Pattern extends `${infer Head}/${infer Tail}`
  ? Names<Head> | Names<Tail>
  : Pattern extends `${":" | "*"}${infer Name}`
    ? Name
    : never;

export interface Route<Name extends string = string> {
  url(params: Record<Name, string | number>, query?: Record<string, string | number>): string;
  match(url: string): Record<Name, string> | undefined;
}

/** In a pattern, `:name` is one segment. A last `*name` is a relative path, or with `root` "/" an absolute one. */
export function route<const Pattern extends string>(pattern: Pattern, root = ""): Route<Names<Pattern>> {
  const matcher = new RegExp(
    `^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)").replace(/\*(\w+)/, "(?<$1>.*)")}$`,
  );
  return {
    url(params: Record<string, string | number>, query = {}) {
      const path = pattern.replace(/([:*])(\w+)/g, (_, sign, name) => {
        const value = String(params[name]);
        return (sign === ":" ? [value] : value.slice(root.length).split("/"))
          .map(encodeURIComponent)
          .join("/");
      });
      const search = new URLSearchParams(query as Record<string, string>).toString();
      return search ? `${path}?${search}` : path;
    },
    match(url) {
      const found = matcher.exec(url.split("?")[0]!);
      if (!found) return undefined;
      const params = Object.entries(found.groups ?? {}).map(([name, value]) => [
        name,
        (pattern.endsWith(`*${name}`) ? root : "") + decodeURIComponent(value),
      ]);
      return Object.fromEntries(params);
    },
  };
}
