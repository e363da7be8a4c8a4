import { attemptLabel } from "@howdah/protocol/console-lines";
import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { useRemPixels } from "../../../settings.ts";
import { HEAD_LINES, type Log } from "../state/log.ts";
import { t } from "../strings.ts";

/** As in runs.css. */
const LINE_HEIGHT_REM = 1.4;

interface LogViewProps {
  label: string;
  log: Log;
  /** For the log of one attempt, where every line would have the same label. */
  hideAttempts?: boolean;
}

/** Draws only the lines in sight, and stays at the end unless the reader has scrolled away from it. */
export function LogView({ label, log: { lines, omitted }, hideAttempts }: LogViewProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const lineHeight = useRemPixels() * LINE_HEIGHT_REM;
  const virtualizer = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => lineHeight,
    overscan: 30,
    useFlushSync: false,
  });
  const height = virtualizer.getTotalSize();
  const rows = virtualizer.getVirtualItems();

  useLayoutEffect(() => {
    if (isFollowing.current) scroller.current!.scrollTop = scroller.current!.scrollHeight;
  });

  function noteScroll(): void {
    const { scrollTop, scrollHeight, clientHeight } = scroller.current!;
    isFollowing.current = scrollHeight - scrollTop - clientHeight < lineHeight;
  }

  return (
    // Not announced line by line: the run's state and its problems are.
    <div
      ref={scroller}
      className="log mono"
      role="log"
      aria-live="off"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      onScroll={noteScroll}
    >
      <div style={{ height, paddingTop: rows[0]?.start }}>
        {rows.map(({ index }) => {
          const { source, text, attemptId, folded } = lines[index]!;
          return (
            <div
              key={index}
              ref={virtualizer.measureElement}
              data-index={index}
              className={`log-line log-${source}`}
            >
              {index === HEAD_LINES && omitted > 0 && (
                <div className="log-gap">{t("omitted", { count: omitted })}</div>
              )}
              {attemptId && !hideAttempts && <span className="log-label">[{attemptLabel(attemptId)}] </span>}
              {folded === undefined ? (
                text
              ) : (
                <details>
                  <summary>{text}</summary>
                  {folded}
                </details>
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}
