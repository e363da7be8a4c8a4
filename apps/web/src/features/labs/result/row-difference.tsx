import type { KeyDifference } from "@howdah/protocol/comparison";
import { placeOfRow } from "@howdah/protocol/diagnoses/marking-words";
import { Fragment, type ReactNode } from "react";
import { language } from "../../../i18n/language.ts";
import { words } from "../strings.ts";

const SIGNS: Record<string, string> = { " ": "·", "\t": "→", "\r": "␍" };
const UNSEEN = /([\p{White_Space}\p{Cc}\p{Cf}])/u;

function signFor(character: string): string {
  return SIGNS[character] ?? `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** A row with a sign for each character that cannot be seen. */
function Row({ text }: { text: string }): ReactNode {
  return (
    <code>
      {text === "" && <span className="unseen">¶</span>}
      {text.split(UNSEEN).map((piece, index) =>
        index % 2 === 0 ? (
          piece
        ) : (
          <span key={index} className="unseen" data-wide={piece !== " " || undefined}>
            {signFor(piece)}
          </span>
        ),
      )}
    </code>
  );
}

export function RowDifference({ difference }: { difference: KeyDifference }): ReactNode {
  const { left, right } = difference;
  const place = placeOfRow(difference, language);
  const sides = [
    [words.expected, left],
    [words.yours, right],
  ] as const;
  return (
    <div className="row-difference">
      {place && <span className="muted small">{place}</span>}
      <dl>
        {sides.map(
          ([label, rows]) =>
            rows.length > 0 && (
              <Fragment key={label}>
                <dt>{label}</dt>
                <dd>
                  {rows.map((text, index) => (
                    <Row key={index} text={text} />
                  ))}
                </dd>
              </Fragment>
            ),
        )}
      </dl>
    </div>
  );
}
