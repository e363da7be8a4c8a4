import { encode, type Streams } from "./byte-text.ts";
import { FilterError, type FilterRequest, parseCount } from "./filter.ts";

const DEFAULT_LINE_COUNT = "10";

function eachUnderHeading(
  { inputs, namesInputs }: FilterRequest,
  streams: Streams,
  action: (lines: Iterable<string>) => void,
): number {
  for (const [input, { name }] of inputs.entries()) {
    if (namesInputs) streams.write(`${input > 0 ? "\n" : ""}==> ${encode(name!)} <==\n`);
    action(streams.wholeLines(input));
  }
  return 0;
}

export function head(request: FilterRequest, streams: Streams): number {
  const count = parseCount(request.options.n?.at(-1) ?? DEFAULT_LINE_COUNT);
  return eachUnderHeading(request, streams, (lines) => {
    let left = count;
    for (const line of count === 0 ? [] : lines) {
      streams.write(line);
      if (--left === 0) break;
    }
  });
}

export function tail(request: FilterRequest, streams: Streams): number {
  const text = request.options.n?.at(-1) ?? DEFAULT_LINE_COUNT;
  const count = parseCount(text.replace(/^[+-]/, ""));
  return eachUnderHeading(request, streams, (lines) => {
    const ring: string[] = [];
    let seen = 0;
    for (const line of lines) {
      if (!text.startsWith("+")) ring[seen % count] = line;
      else if (seen + 1 >= count) streams.write(line);
      seen++;
    }
    for (let index = seen - ring.length; index < seen; index++) streams.write(ring[index % count]!);
  });
}

export function uniq({ options }: FilterRequest, streams: Streams): number {
  let previous: string | undefined;
  let count = 0;
  const endGroup = (): void => {
    if (count === 0 || (count > 1 ? options.u : options.d)) return;
    streams.write(`${options.c ? `${String(count).padStart(7)} ` : ""}${previous}\n`);
  };
  for (const line of streams.lines(0)) {
    if (line !== previous) {
      endGroup();
      previous = line;
      count = 0;
    }
    count++;
  }
  endGroup();
  return 0;
}

export function cut({ options, inputs }: FilterRequest, streams: Streams): number {
  const delimiter = encode(options.d?.at(-1) ?? "\t");
  if (delimiter.length !== 1) throw new FilterError("bad-value", options.d!.at(-1));
  const ranges = options
    .f!.at(-1)!
    .split(",")
    .map((range) => {
      const [, first, dash, last] = /^([1-9]\d*)?(-)?([1-9]\d*)?$/.exec(range) ?? [];
      if (!first && !last) throw new FilterError("bad-value", range);
      return { first: Number(first ?? 1), last: Number(dash ? (last ?? Infinity) : first) };
    });
  const isWanted = (_field: string, index: number): boolean =>
    ranges.some(({ first, last }) => first <= index + 1 && index < last);
  for (const input of inputs.keys()) {
    for (const line of streams.lines(input)) {
      streams.write(
        `${line.includes(delimiter) ? line.split(delimiter).filter(isWanted).join(delimiter) : line}\n`,
      );
    }
  }
  return 0;
}
