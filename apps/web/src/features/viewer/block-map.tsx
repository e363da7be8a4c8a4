import { setBlockSize } from "@howdah/protocol/files";
import { BUILT_IN_LOCATION, locationOf } from "@howdah/protocol/location-paths";
import type { ReactNode } from "react";
import { call } from "../../api/client.ts";
import { formatBytes } from "../../i18n/format.ts";
import { Select } from "../../ui/fields.tsx";
import { attempt } from "../../ui/toast.tsx";
import { t } from "./strings.ts";
import type { PageProps } from "./view-state.ts";

const SHOWN_BLOCKS = 12;
const BLOCK_SIZES = [10, 12, 14, 16, 18, 20, 22, 24, 27].map((power) => 2 ** power);
/** Hadoop's default for `dfs.namenode.fs-limits.min-block-size`. */
const LEAST_CLUSTER_BLOCK_BYTES = 2 ** 20;

/** The blocks near the page, of the file in which the page starts. */
export function BlockMap({ path, change, page }: PageProps): ReactNode {
  const section = page.sections.find(({ rows }) => rows.length > 0);
  if (!section) return null;
  const { part, name, lengthBytes, blockBytes, rows, endOffset } = section;
  const isPlain = section.format === "plain";
  const count = Math.ceil(lengthBytes / blockBytes);
  const firstOnPage = isPlain ? Math.floor(rows[0]!.offset / blockBytes) : 0;
  const first = Math.max(Math.min(firstOnPage - SHOWN_BLOCKS / 2, count - SHOWN_BLOCKS), 0);
  const blocks = Array.from({ length: Math.min(count, SHOWN_BLOCKS) }, (_, index) => first + index);
  const least = locationOf(path) === BUILT_IN_LOCATION ? 0 : LEAST_CLUSTER_BLOCK_BYTES;
  const sizes = [...new Set([...BLOCK_SIZES.filter((size) => size >= least), blockBytes])].sort(
    (a, b) => a - b,
  );
  return (
    <div className="viewer-blocks small">
      <div className="row">
        <strong className="grow">
          {page.isFolder && `${name}: `}
          {t("blocks", { count, size: formatBytes(blockBytes) })}
        </strong>
        {!page.isFolder && (
          <Select
            label={t("blockSize")}
            className="viewer-inline-field"
            options={sizes.map((id) => ({ id, label: formatBytes(id) }))}
            value={blockBytes}
            onChange={(size) => attempt(() => call(setBlockSize, { body: { path, blockBytes: size } }))}
          />
        )}
      </div>
      <div className="viewer-block-strip">
        {first > 0 && "…"}
        {blocks.map((block) => (
          <button
            key={block}
            type="button"
            disabled={!isPlain}
            aria-label={t("block", { number: block + 1 })}
            aria-current={isPlain && block >= firstOnPage && block * blockBytes < endOffset}
            data-odd={block % 2 === 1 || undefined}
            style={{ flexGrow: Math.min(lengthBytes / blockBytes - block, 1) * 100 }}
            onClick={() => change({ place: { move: "around", part, offset: block * blockBytes } })}
          >
            {block + 1}
          </button>
        ))}
        {first + SHOWN_BLOCKS < count && "…"}
      </div>
      <div className="muted">{t(isPlain ? "blocksHint" : "packedBlocksHint")}</div>
    </div>
  );
}
