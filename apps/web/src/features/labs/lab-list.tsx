import type { MyLab } from "@howdah/protocol/labs";
import type { ReactNode } from "react";
import { language } from "../../i18n/language.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ErrorState, Loading } from "../../ui/feedback.tsx";
import { attempt } from "../../ui/toast.tsx";
import { openLab } from "./actions.ts";
import { Deadline, LabStatus } from "./lab-status.tsx";
import { followMyLabs, useCurrentLab, useMyLabs } from "./my-labs.ts";
import { t } from "./strings.ts";
import "./labs.css";

const SECTION_TITLES = { lesson: "lessons", lab: "furtherLabs", "case-study": "caseStudies" } as const;

const sectionOf = ({ inClass, kind }: MyLab): string | number => inClass?.id ?? kind;

export function LabList({ close }: { close(): void }): ReactNode {
  const { labs, error } = useMyLabs();
  const current = useCurrentLab();
  const suggested =
    current ?? labs?.find(({ hasPassed, submissionCount }) => !hasPassed && submissionCount === 0);
  const sections = [...new Set(labs?.map(sectionOf))].map((id) =>
    labs!.filter((lab) => sectionOf(lab) === id),
  );

  function open(lab: MyLab): void {
    close();
    void attempt(() => openLab(lab.id));
  }

  return (
    <Dialog title={t("lessonsAndLabs")} size="medium" onClose={close}>
      {error ? <ErrorState error={error} onRetry={followMyLabs} /> : !labs && <Loading />}
      {sections.map((section) => {
        const { inClass, kind } = section[0]!;
        const done = section.filter(({ hasPassed }) => hasPassed).length;
        return (
          <section key={sectionOf(section[0]!)} className="lab-list">
            <div className="row">
              <h3 className="grow">{inClass?.name ?? t(SECTION_TITLES[kind])}</h3>
              {!inClass && <span className="muted small">{t("doneOf", { done, all: section.length })}</span>}
            </div>
            <ol>
              {section.map((lab, index) => (
                <li key={lab.id}>
                  <Button variant="quiet" autoFocus={lab === suggested} onPress={() => open(lab)}>
                    <span className="muted numeric">{index + 1}</span>
                    <span className="grow">{lab.title[language]}</span>
                    <Deadline lab={lab} />
                    <LabStatus lab={lab} />
                  </Button>
                </li>
              ))}
            </ol>
          </section>
        );
      })}
    </Dialog>
  );
}
