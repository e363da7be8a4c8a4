import { useEffect, useState } from "react";
import { useProjectFiles } from "../editor/project-files.ts";
import { textAt } from "../editor/saving/files.ts";
import { type Match, type Query, toRegExp } from "./find-matches.ts";
import { t } from "./strings.ts";

const PAUSE_MS = 120;
const LONGEST_SECONDS = 5;

/** Neither, when there is nothing to search for. */
interface Outcome {
  matches?: Match[];
  error?: string;
}

/** Searches what is on screen, saved or not, in a worker: a pattern that never ends stalls nothing else. */
export function useSearch(query: Query): Outcome {
  const files = useProjectFiles((state) => (query.pattern === "" ? undefined : state.files));
  const [outcome, setOutcome] = useState<Outcome>({});

  useEffect(() => {
    const expression = toRegExp(query);
    if (!files || !expression) return setOutcome(expression ? {} : { error: t("badPattern") });
    let worker: Worker | undefined;
    const stop = (): void => {
      clearTimeout(timer);
      worker?.terminate();
    };
    const finish = (result: Outcome): void => {
      stop();
      setOutcome(result);
    };
    let timer = setTimeout(() => {
      worker = new Worker(new URL("./search-worker.ts", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => finish({ matches: data });
      worker.onerror = () => finish({ error: t("searchFailed") });
      const texts = [...files.entries.keys()].sort().map((path) => [path, textAt(files, path) ?? ""]);
      worker.postMessage([expression, texts]);
      timer = setTimeout(finish, LONGEST_SECONDS * 1000, {
        error: t("tooSlow", { seconds: LONGEST_SECONDS }),
      });
    }, PAUSE_MS);
    return stop;
  }, [query, files]);

  return outcome;
}
