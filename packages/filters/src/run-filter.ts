import { Streams } from "./byte-text.ts";
import { FilterError, type FilterPort, type FilterRequest, type FilterResult } from "./filter.ts";
import { grep } from "./grep.ts";
import { cut, head, tail, uniq } from "./line-filters.ts";
import { sort } from "./sort.ts";
import { wc } from "./wc.ts";

const FILTERS: Readonly<Record<string, (request: FilterRequest, streams: Streams) => number>> = {
  cut,
  grep,
  head,
  sort,
  tail,
  uniq,
  wc,
};

export function runFilter(request: FilterRequest, port: FilterPort): FilterResult {
  const streams = new Streams(port);
  try {
    const exitCode = FILTERS[request.name]!(request, streams);
    streams.flush();
    return { exitCode };
  } catch (error) {
    if (!(error instanceof FilterError)) throw error;
    return { failure: error.failure, value: error.value };
  }
}
