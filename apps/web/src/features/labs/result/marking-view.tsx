import type { InputResult, Marking, Outcome } from "@howdah/protocol/marking";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { ToneIcon } from "../../../ui/feedback.tsx";
import { t, words } from "../strings.ts";
import { InputDetails } from "./input-result.tsx";

interface MarkingViewProps {
  marking: Marking;
  /** The hidden inputs' whole results, for staff. */
  hidden?: InputResult[] | null;
  projectId: number | null;
}

/** A line for each input. The first that failed is open, since the others often fail for the same reason. */
export function MarkingView({ marking, hidden, projectId }: MarkingViewProps): ReactNode {
  const lines = [
    ...marking.visible.map((result) => ({ label: result.name, outcome: result, result })),
    ...marking.hidden.map((outcome, index) => {
      const result = hidden?.[index];
      return {
        label: [words.hiddenInput(index + 1), result?.name].filter(Boolean).join(" · "),
        outcome,
        result,
      };
    }),
  ];
  const firstFailed = lines.find(({ outcome }) => !outcome.passed);
  const failsOnlyHidden = firstFailed !== undefined && firstFailed.result === undefined;
  return (
    <>
      <ul className="input-results">
        {lines.map((line, index) => (
          <li key={index}>
            {line.result && !line.outcome.passed ? (
              <details open={line === firstFailed}>
                <summary className="row">
                  <OutcomeLine {...line} />
                  <ChevronRight className="muted" />
                </summary>
                <InputDetails result={line.result} projectId={projectId} />
              </details>
            ) : (
              <div className="row">
                <OutcomeLine {...line} />
              </div>
            )}
          </li>
        ))}
      </ul>
      {failsOnlyHidden && <p className="muted">{t("hiddenFailedNote")}</p>}
    </>
  );
}

function OutcomeLine({ label, outcome: { passed, points } }: { label: string; outcome: Outcome }): ReactNode {
  return (
    <>
      <ToneIcon tone={passed ? "success" : "danger"} />
      <span className="grow">
        {label} <span className="muted">{passed ? words.passed : words.failed}</span>
      </span>
      <span className="muted numeric">{`${passed ? points : 0} / ${points}`}</span>
    </>
  );
}
