import { type CompileResult, compile } from "@howdah/compiler";
import type { Advice } from "@howdah/protocol/diagnoses/advice";

/** For a program that is run many times: it is compiled once, and reviewed once. */
export function compilingOnce(): typeof compile {
  let compiled: Promise<CompileResult> | undefined;
  return (...request) => {
    compiled ??= compile(...request).then((result) => {
      if (!result.ok) return result;
      let advice: Advice[] | undefined;
      const review = (): Advice[] => {
        advice ??= result.review();
        return advice;
      };
      return { ...result, review };
    });
    return compiled;
  };
}
