import type { TextPage } from "@howdah/protocol/viewer";
import { ArrowLeft, FileText } from "lucide-react";
import { lazy, type ReactNode, Suspense, useLayoutEffect, useRef } from "react";
import { Button } from "../../ui/button.tsx";
import { EmptyState, Loading } from "../../ui/feedback.tsx";
import { ScrollRegion } from "../../ui/scroll-region.tsx";
import { nameOf } from "../hdfs/paths.ts";
import { LineTracing } from "../trace/line-tracing.tsx";
import { BlockMap } from "./block-map.tsx";
import { Chart } from "./chart.tsx";
import { EncodingBar } from "./encoding-bar.tsx";
import { Matches } from "./matches.tsx";
import { Pager } from "./pager.tsx";
import { KeyValueTable, Lines } from "./rows.tsx";
import { t } from "./strings.ts";
import { Toolbar } from "./toolbar.tsx";
import { isDrawn, type PageProps } from "./view-state.ts";

const DrawnFile = lazy(async () => ({ default: (await import("./drawn/drawn-file.tsx")).DrawnFile }));

export function TextViewer(given: PageProps & { isStale: boolean }): ReactNode {
  // A job's output folder may be named as a graph is.
  const isMisnamed = given.page.isFolder && isDrawn(given.view.mode);
  const props = isMisnamed ? { ...given, view: { ...given.view, mode: "text" as const } } : given;
  const { view, change, page } = props;
  const showsMatches = view.sought !== "" && view.showsMatches;
  return (
    <>
      <Toolbar {...props} />
      {(view.picksEncoding || !page.isReadable || view.encoding !== "utf-8") && <EncodingBar {...props} />}
      {view.sought !== "" && (
        <div className="fill" hidden={!showsMatches}>
          <Matches {...props} />
        </div>
      )}
      {view.sought !== "" && !showsMatches && (
        <div className="toolbar">
          <Button variant="quiet" icon={ArrowLeft} onPress={() => change({ showsMatches: true })}>
            {t("backToMatches")}
          </Button>
        </div>
      )}
      {!showsMatches && <Body {...props} />}
    </>
  );
}

function Body(props: PageProps & { isStale: boolean }): ReactNode {
  const { mode } = props.view;
  if (mode === "chart") return <Chart {...props} />;
  if (!isDrawn(mode)) return <Page {...props} />;
  return (
    <Suspense fallback={<Loading />}>
      <DrawnFile {...props} />
    </Suspense>
  );
}

function emptyHint(path: string, page: TextPage): string {
  if (page.isFolder) return t("emptyOutput");
  return t(nameOf(path) === "_SUCCESS" ? "emptySuccess" : "emptyFile");
}

function Page(props: PageProps & { isStale: boolean }): ReactNode {
  const { path, view, page, isStale } = props;
  const scroller = useRef<HTMLElement>(null);
  const startKey = `${page.start?.part} ${page.start?.offset}`;
  useLayoutEffect(() => void scroller.current?.scrollTo(0, 0), [startKey]);

  const isEmpty = !page.start && !page.next && page.sections.every(({ rows }) => rows.length === 0);
  return (
    <>
      {view.showsBlocks && view.mode === "text" && !isEmpty && <BlockMap {...props} />}
      <ScrollRegion
        ref={scroller}
        className="fill viewer-page"
        label={t("contents", { name: nameOf(path) })}
        aria-busy={isStale}
      >
        {isEmpty ? (
          <EmptyState icon={FileText} title={t("emptyTitle")}>
            {emptyHint(path, page)}
          </EmptyState>
        ) : view.mode === "table" ? (
          <KeyValueTable {...props} />
        ) : (
          <Lines {...props} />
        )}
      </ScrollRegion>
      {!isEmpty && <LineTracing path={path} isFolder={page.isFolder} page={scroller} />}
      <Pager {...props} />
    </>
  );
}
