import type { Row, Section } from "@howdah/protocol/viewer";
import { Fragment, type ReactNode } from "react";
import { formatBytes } from "../../i18n/format.ts";
import { Button } from "../../ui/button.tsx";
import { pathIn } from "../hdfs/paths.ts";
import { Highlighted } from "./highlighted.tsx";
import { openInViewer } from "./open.ts";
import { t } from "./strings.ts";
import { useShownSections } from "./use-shown-sections.ts";
import type { PageProps } from "./view-state.ts";

const MAX_COLUMNS = 16;

function PartName({ folder, section }: { folder: string; section: Section }): ReactNode {
  return (
    <div className="viewer-part row small">
      <Button variant="link" onPress={() => openInViewer(pathIn(folder, section.name))}>
        {section.name}
      </Button>
      <span className="muted">
        {section.lengthBytes === 0 ? t("emptyPart") : formatBytes(section.lengthBytes)}
      </span>
    </div>
  );
}

/** A line's number or, where lines are not counted, its offset. */
function labelOf({ line, offset, isMidLine }: Row): string {
  return line === undefined ? String(offset) : isMidLine ? "" : String(line);
}

export function Lines({ path, view, page }: PageProps): ReactNode {
  const sections = useShownSections(page.sections);
  const digits = Math.max(...page.sections.flatMap(({ rows }) => rows.map((row) => labelOf(row).length)));
  return (
    <div className="viewer-lines" style={{ "--digits": Math.max(digits, 2) } as object}>
      {sections.map((section) => (
        <Fragment key={section.part}>
          {page.isFolder && <PartName folder={path} section={section} />}
          {section.rows.map((row) => (
            <div
              key={row.offset}
              className="viewer-line mono"
              data-label={labelOf(row)}
              data-part={section.name}
              data-offset={row.offset}
            >
              {view.showsBlocks && section.format === "plain" ? (
                <BlockText row={row} blockBytes={section.blockBytes} sought={view.sought} />
              ) : (
                <Highlighted text={row.text} sought={view.sought} />
              )}
            </div>
          ))}
        </Fragment>
      ))}
    </div>
  );
}

function BlockText({ row, blockBytes, sought }: { row: Row; blockBytes: number; sought: string }): ReactNode {
  const { offset, text, blockCut } = row;
  const piece = (block: number, startsBlock: boolean, pieceText: string): ReactNode => (
    <span className="viewer-block-text" data-odd={block % 2 === 1 || undefined}>
      {startsBlock && <span className="viewer-block-start">{t("block", { number: block + 1 })}</span>}
      <Highlighted text={pieceText} sought={sought} />
    </span>
  );
  const block = Math.floor(offset / blockBytes);
  return (
    <>
      {piece(block, offset % blockBytes === 0, text.slice(0, blockCut))}
      {blockCut !== undefined && piece(block + 1, true, text.slice(blockCut))}
    </>
  );
}

/** A row for each line of the page, with a cell for each of its tab-separated fields. */
function cellsOf(rows: readonly Row[]): { offset: number; cells: string[] }[] {
  const lines: { offset: number; text: string }[] = [];
  for (const { offset, text, isMidLine } of rows) {
    if (isMidLine && lines.length > 0) lines.at(-1)!.text += text;
    else lines.push({ offset, text: isMidLine ? `…\t${text}` : text });
  }
  return lines.map(({ offset, text }) => {
    const cells = text.split("\t");
    if (cells.length > MAX_COLUMNS) cells.push(cells.splice(MAX_COLUMNS - 1).join("\t"));
    return { offset, cells };
  });
}

export function KeyValueTable({ path, view, page }: PageProps): ReactNode {
  const sections = useShownSections(page.sections).map((section) => ({
    section,
    lines: cellsOf(section.rows),
  }));
  const count = Math.max(2, ...sections.flatMap(({ lines }) => lines.map(({ cells }) => cells.length)));
  const columns = Array.from({ length: count }, (_, column) => column);
  return (
    <table className="table viewer-table">
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>
              {column === 0 ? t("key") : count === 2 ? t("value") : `${t("value")} ${column}`}
            </th>
          ))}
        </tr>
      </thead>
      {sections.map(({ section, lines }) => (
        <tbody key={section.part}>
          {page.isFolder && (
            <tr>
              <td colSpan={count} className="viewer-part-cell">
                <PartName folder={path} section={section} />
              </td>
            </tr>
          )}
          {lines.map(({ offset, cells }) => (
            <tr key={offset} className="mono" data-part={section.name} data-offset={offset}>
              {columns.map((column) => (
                <td key={column}>
                  <Highlighted text={cells[column] ?? ""} sought={view.sought} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
