import { getLabImage, type LabContent, type LabState, showHint } from "@howdah/protocol/labs";
import { Lightbulb, ListChecks } from "lucide-react";
import { Fragment, type ReactNode, useCallback } from "react";
import { call } from "../../api/client.ts";
import { apiUrl } from "../../api/visit.ts";
import { language } from "../../i18n/language.ts";
import { ActionButton } from "../../ui/action-button.tsx";
import { Facts } from "../../ui/facts.tsx";
import { Markdown } from "../../ui/markdown.tsx";
import { monacoComponent } from "../editor/load-monaco.tsx";
import { HdfsLink } from "../runs/parts/document-link.tsx";
import { check } from "./actions.ts";
import { t } from "./strings.ts";

const CodeBlock = monacoComponent("CodeBlock");

/** Java is near enough to TypeScript to take its colours. */
function renderCode(code: string, codeLanguage: string): ReactNode {
  if (/^(python|php)$/.test(codeLanguage)) return <CodeBlock code={code} language={codeLanguage} />;
  return /^(ts|typescript|js|javascript|java)$/.test(codeLanguage) ? <CodeBlock code={code} /> : undefined;
}

export function Handout({ state: { lab, content } }: { state: LabState }): ReactNode {
  const { handout, hints, hintCount } = content;
  const labId = lab.id;
  const renderImage = useCallback(
    (source: string, description: string) => {
      const name = /^(?:\.\/)?images\/([^&#+]+)$/i.exec(source)?.[1];
      // Markdown has escaped the name already.
      const url = apiUrl(getLabImage, { params: { labId }, query: { name: "" } }) + name;
      return name && <img alt={description} src={url} />;
    },
    [labId],
  );
  const markdown = { level: 2, renderCode, renderImage };
  const isStarted = lab.projectId !== null;
  return (
    <div className="stack padded lab-text">
      <Markdown text={handout[language]} {...markdown} />
      <Rules content={content} isStarted={isStarted} />
      <div className="stack" aria-live="polite">
        {hints.map((hint, index) => (
          <aside key={index} className="lab-hint" aria-label={t("hint", { number: index + 1 })}>
            <Lightbulb />
            <Markdown text={hint[language]} {...markdown} />
          </aside>
        ))}
      </div>
      {isStarted && (
        <div className="row">
          <ActionButton icon={ListChecks} label={t("checkWork")} act={() => check(lab)} />
          {hints.length < hintCount && (
            <ActionButton
              variant="quiet"
              icon={Lightbulb}
              label={t("showHint", { number: hints.length + 1, all: hintCount })}
              act={() => call(showHint, { params: { labId } })}
            />
          )}
        </div>
      )}
    </div>
  );
}

function Rules({ content, isStarted }: { content: LabContent; isStarted: boolean }): ReactNode {
  const { visibleInputs, hiddenInputCount, markedFolder, requires } = content;
  const links = visibleInputs
    .filter(({ path }) => path !== null)
    .map(({ name, path }, index) => (
      <Fragment key={name}>
        {index > 0 && " · "}
        {isStarted ? <HdfsLink path={path!}>{name}</HdfsLink> : name}
      </Fragment>
    ));
  const rules = (["job", "shake", "smallShuffle"] as const).filter((rule) => requires[rule]);
  return (
    <Facts
      rows={[
        [t("inputs"), links.length > 0 && links],
        [t("hiddenInputs"), hiddenInputCount > 0 && t("hiddenInputsNote", { count: hiddenInputCount })],
        [t("markedFolder"), markedFolder !== null && <code key="folder">{markedFolder}</code>],
        [t("method"), rules.length > 0 && rules.map((rule) => <div key={rule}>{t(rule)}</div>)],
      ]}
    />
  );
}

export function JavaTwin({ files }: { files: LabContent["java"] }): ReactNode {
  return (
    <div className="stack padded lab-text">
      <p className="muted">{t("javaNote")}</p>
      {files.map(({ path, text }) => (
        <section key={path} className="markdown lab-java">
          <h3 data-depth="2">{path}</h3>
          <CodeBlock code={text} />
        </section>
      ))}
    </div>
  );
}
