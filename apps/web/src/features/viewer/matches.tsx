import { type Match, searchTopic, viewerLimits } from "@howdah/protocol/viewer";
import type { ReactNode } from "react";
import { ListBox, ListBoxItem } from "react-aria-components";
import { useTopic } from "../../api/use-topic.ts";
import { formatBytes } from "../../i18n/format.ts";
import { ErrorState, Spinner } from "../../ui/feedback.tsx";
import { Highlighted } from "./highlighted.tsx";
import { t } from "./strings.ts";
import type { PageProps } from "./view-state.ts";

const TYPING_PAUSE_MS = 120;

function summary(count: number, text: string): string {
  if (count === 0) return t("noMatches", { text });
  return t(count === viewerLimits.searchMatches ? "firstMatches" : "matches", { count });
}

export function Matches({ path, view, change, page }: PageProps): ReactNode {
  const { encoding, sought } = view;
  const { data: progress, error } = useTopic(
    searchTopic,
    { path, encoding, text: sought },
    { version: page.version, delayMs: TYPING_PAUSE_MS },
  );
  if (error) return <ErrorState error={error} />;
  const matches = progress?.matches ?? [];
  const show = ({ position }: Match): void =>
    change({ place: position, showsMatches: false, mode: view.mode === "table" ? "table" : "text" });
  return (
    <>
      <div className="toolbar muted small" role="status">
        {!progress?.isDone && <Spinner />}
        {progress?.isDone
          ? summary(matches.length, sought)
          : t("searching", { size: formatBytes(progress?.scannedBytes ?? 0) })}
      </div>
      {matches.length > 0 && (
        <ListBox className="scroll" aria-label={summary(matches.length, sought)}>
          {matches.map((match) => (
            <ListBoxItem
              key={`${match.position.part} ${match.position.offset}`}
              className="viewer-match"
              textValue={match.text}
              onAction={() => show(match)}
            >
              <span className="mono grow">
                <Highlighted text={match.text} sought={sought} />
              </span>
              <span className="muted small">
                {page.partCount > 1 && `${match.partName}:`}
                {match.line}
              </span>
            </ListBoxItem>
          ))}
        </ListBox>
      )}
    </>
  );
}
