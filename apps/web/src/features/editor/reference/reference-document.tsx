import { reference } from "virtual:hadoop-api";
import { ArrowLeft, SearchX } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button as PlainButton } from "react-aria-components";
import { Button } from "../../../ui/button.tsx";
import { Badge, EmptyState } from "../../../ui/feedback.tsx";
import { SearchField } from "../../../ui/fields.tsx";
import { Markdown } from "../../../ui/markdown.tsx";
import type { DocumentProps } from "../../../workbench/feature.ts";
import { monacoComponent } from "../load-monaco.tsx";
import { t } from "../strings.ts";
import { type Hit, hitName, searchApi } from "./search.ts";
import "./reference.css";

const CodeBlock = monacoComponent("CodeBlock");

const renderCode = (code: string): ReactNode => <CodeBlock code={code} />;

function EntryPage({ hit: { entry, member: wanted }, onBack }: { hit: Hit; onBack(): void }): ReactNode {
  const target = useRef<HTMLElement>(null);
  useEffect(() => target.current?.focus(), []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must be able to scroll it
    <article className="reference-entry scroll" tabIndex={0} ref={wanted ? undefined : target}>
      <div className="row">
        <h2 className="grow">{entry.name}</h2>
        <Button variant="quiet" icon={ArrowLeft} onPress={onBack}>
          {t("referenceBack")}
        </Button>
      </div>
      <CodeBlock code={`import { ${entry.name} } from "${entry.module}";\n\n${entry.signature}`} />
      <Markdown text={entry.doc} renderCode={renderCode} />
      {entry.members.map((member) => (
        <section key={member.name} ref={member === wanted ? target : undefined} tabIndex={-1}>
          <h3>{member.name}</h3>
          <CodeBlock code={member.signature} />
          <Markdown text={member.doc} renderCode={renderCode} />
        </section>
      ))}
    </article>
  );
}

function HitRow({ hit, onPress }: { hit: Hit; onPress(): void }): ReactNode {
  return (
    <li>
      <PlainButton className="reference-hit" onPress={onPress}>
        <span className="row">
          <span className="mono text-info truncate">{hitName(hit)}</span>
          {hit.entry.module !== "hadoop" && <Badge>{hit.entry.module}</Badge>}
        </span>
        <span className="muted small truncate">
          {(hit.member ?? hit.entry).doc.split("\n\n")[0]!.replaceAll("`", "")}
        </span>
      </PlainButton>
    </li>
  );
}

export default function ReferenceDocument({ query, takesFocus }: DocumentProps): ReactNode {
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState<Hit>();
  const toolbar = useRef<HTMLDivElement>(null);
  const focusSearch = (): void => toolbar.current!.querySelector("input")!.focus();
  useEffect(() => {
    if (takesFocus) focusSearch();
  }, [query, takesFocus]);
  const hits = searchApi(reference, search);

  function list(text: string): void {
    setSearch(text);
    setShown(undefined);
    focusSearch();
  }

  return (
    <>
      <div className="toolbar" ref={toolbar}>
        <SearchField
          className="grow"
          label={t("referenceSearch")}
          value={search}
          onChange={list}
          onSubmit={() => setShown(hits[0])}
        />
      </div>
      {shown && <EntryPage hit={shown} onBack={() => list(search)} />}
      <div className="fill scroll" hidden={shown !== undefined}>
        {search === "" && <p className="reference-intro muted">{t("referenceIntro")}</p>}
        {hits.length === 0 && <EmptyState icon={SearchX} title={t("referenceNoMatch")} />}
        <ul className="reference-hits">
          {hits.map((hit) => (
            <HitRow key={`${hit.entry.module} ${hitName(hit)}`} hit={hit} onPress={() => setShown(hit)} />
          ))}
        </ul>
      </div>
    </>
  );
}
