import { Search, TextSearch } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { formatNumber } from "../../i18n/format.ts";
import { EmptyState, Notice } from "../../ui/feedback.tsx";
import { Checkbox, SearchField } from "../../ui/fields.tsx";
import { Tree } from "../../ui/tree.tsx";
import type { TreeNode } from "../../ui/tree-rows.ts";
import { openDocument } from "../../workbench/documents.ts";
import { sourceRoute } from "../../workbench/routes.ts";
import { projectParams } from "../projects/project-list.ts";
import { iconOf } from "../projects/tree/tree-nodes.ts";
import { type Match, MOST_MATCHES, type Query } from "./find-matches.ts";
import { useFocusRequests } from "./focus-requests.ts";
import { t } from "./strings.ts";
import { useSearch } from "./use-search.ts";
import "./search.css";

type ResultNode = TreeNode & { match?: Match; children?: ResultNode[] };

function matchNode(match: Match): ResultNode {
  const { path, line, column, excerpt } = match;
  const label = (
    <span className="mono">
      <span className="muted search-line">{line}</span>
      {excerpt[0]}
      <mark>{excerpt[1]}</mark>
      {excerpt[2]}
    </span>
  );
  const name = `${line}: ${excerpt.join("")}`;
  return { id: `${path}:${line}:${column}`, name, label, isFolder: false, icon: TextSearch, match };
}

function fileNodes(matches: Match[]): ResultNode[] {
  const byPath = new Map<string, ResultNode[]>(matches.map(({ path }) => [path, []]));
  for (const match of matches) byPath.get(match.path)!.push(matchNode(match));
  return [...byPath].map(([path, children]) => ({
    ...{ id: path, name: path, isFolder: true, icon: iconOf(path), children },
    detail: formatNumber(children.length),
  }));
}

function Results({ matches }: { matches: Match[] }): ReactNode {
  const roots = useMemo(() => fileNodes(matches), [matches]);
  const [collapsed, setCollapsed] = useState(new Set<string>());
  const [selected, setSelected] = useState(new Set<string>());
  const allBut = (ids: Set<string>): Set<string> =>
    new Set(roots.map(({ id }) => id).filter((id) => !ids.has(id)));
  return (
    <Tree
      label={t("results")}
      roots={roots}
      childrenOf={(file) => file.children}
      expanded={allBut(collapsed)}
      onExpandedChange={(expanded) => setCollapsed(allBut(expanded))}
      selected={selected}
      onSelectedChange={setSelected}
      onOpen={({ match }) => {
        const { path, line, column } = match!;
        openDocument(sourceRoute.url({ ...projectParams(), path }, { line, column }));
      }}
    />
  );
}

export function SearchPanel(): ReactNode {
  const [query, setQuery] = useState<Query>({ pattern: "", matchesCase: false, isRegularExpression: false });
  const { matches, error } = useSearch(query);
  const toolbar = useRef<HTMLDivElement>(null);
  const focusRequests = useFocusRequests();
  useEffect(() => {
    if (focusRequests > 0) toolbar.current?.querySelector("input")?.select();
  }, [focusRequests]);

  function content(): ReactNode {
    if (error) return <Notice tone="warning">{error}</Notice>;
    if (matches?.length) return <Results matches={matches} />;
    return (
      <EmptyState icon={Search} title={matches ? t("noMatches") : t("searchInFiles")}>
        {t("searchHint")}
      </EmptyState>
    );
  }

  const count = matches?.length;
  return (
    <div className="fill">
      <div className="toolbar" ref={toolbar}>
        <SearchField
          className="search-pattern"
          label={t("searchInFiles")}
          value={query.pattern}
          onChange={(pattern) => setQuery({ ...query, pattern })}
        />
        <Checkbox
          label={t("matchCase")}
          value={query.matchesCase}
          onChange={(matchesCase) => setQuery({ ...query, matchesCase })}
        />
        <Checkbox
          label={t("regularExpression")}
          value={query.isRegularExpression}
          onChange={(isRegularExpression) => setQuery({ ...query, isRegularExpression })}
        />
        <span className="grow muted numeric" role="status">
          {count !== undefined &&
            (count === MOST_MATCHES ? t("firstMatches", { count }) : t("matchCount", { count }))}
        </span>
      </div>
      {content()}
    </div>
  );
}
