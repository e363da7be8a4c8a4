import { type Flow, traceLimits, type WhatIf } from "@howdah/protocol/trace";
import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { formatBytes, formatNumber } from "../../../i18n/format.ts";
import { Button } from "../../../ui/button.tsx";
import { ToneIcon } from "../../../ui/feedback.tsx";
import { Checkbox, Select } from "../../../ui/fields.tsx";
import { volumeText } from "./sides.tsx";
import { t } from "./strings.ts";

const AS_IT_RAN = 0;
const SPLIT_SIZES = 7;
const REDUCER_COUNTS = [0, 1, 2, 3, 4, 5, 6, 8];

/** Powers of two, from one that leaves every file whole down to one that cuts the largest into many. */
function splitSizes({ largestSplittableBytes, totals }: Flow): number[] {
  const whole = 2 ** Math.ceil(Math.log2(largestSplittableBytes));
  return Array.from({ length: SPLIT_SIZES }, (_, halvings) => whole / 2 ** halvings).filter(
    (bytes) => bytes >= 2 && totals.input.bytes / bytes <= traceLimits.whatIfMaps,
  );
}

export function isWhatIf(whatIf: WhatIf): boolean {
  return Object.values(whatIf).some((value) => value !== undefined);
}

interface WhatIfProps {
  real: Flow;
  whatIf: WhatIf;
  onChange(whatIf: WhatIf): void;
}

export function WhatIfControls({ real, whatIf, onChange }: WhatIfProps): ReactNode {
  const sizes = splitSizes(real);
  const realReducers = real.totals.reduces;
  const reducers = whatIf.reducers ?? realReducers;
  const hasCombiner = real.classes.combiner !== undefined;
  const counts = [...new Set([...REDUCER_COUNTS, realReducers])].sort((a, b) => a - b);
  return (
    <fieldset className="flow-what-if" aria-label={t("whatIf")}>
      <Select
        label={t("splitSize")}
        options={[
          { id: AS_IT_RAN, label: t("asItRan") },
          ...sizes.map((id) => ({ id, label: formatBytes(id) })),
        ]}
        value={whatIf.splitBytes ?? AS_IT_RAN}
        isDisabled={sizes.length === 0}
        onChange={(bytes) => onChange({ ...whatIf, splitBytes: bytes === AS_IT_RAN ? undefined : bytes })}
      />
      <Select
        label={t("reducers")}
        options={counts.map((id) => ({ id, label: formatNumber(id) }))}
        value={reducers}
        onChange={(count) => onChange({ ...whatIf, reducers: count === realReducers ? undefined : count })}
      />
      {reducers > 0 && (hasCombiner || real.classes.reducer !== undefined) && (
        <Checkbox
          label={t(hasCombiner ? "combiner" : "reducerAsCombiner")}
          value={whatIf.combiner ?? hasCombiner}
          onChange={(isOn) => onChange({ ...whatIf, combiner: isOn === hasCombiner ? undefined : isOn })}
        />
      )}
    </fieldset>
  );
}

function Change({ label, from, to }: { label: string; from: string; to: string }): ReactNode {
  return (
    <span>
      {label}: {from} {from !== to && <strong>→ {to}</strong>}
    </span>
  );
}

/** Says that the picture is not the job's own, and how it differs. */
export function WhatIfBanner({
  real,
  flow,
  onReset,
}: {
  real: Flow;
  flow: Flow | undefined;
  onReset(): void;
}): ReactNode {
  const isSame =
    flow?.fingerprint === real.fingerprint && flow.totals.output.records === real.totals.output.records;
  return (
    <div className="flow-banner">
      <FlaskConical />
      <div className="grow" role="status">
        <strong>{t("whatIfNotice")}</strong>
        <div className="flow-changes">
          {flow && (
            <>
              <Change
                label={t("maps")}
                from={formatNumber(real.totals.maps)}
                to={formatNumber(flow.totals.maps)}
              />
              <Change
                label={t("reducers")}
                from={formatNumber(real.totals.reduces)}
                to={formatNumber(flow.totals.reduces)}
              />
              <Change
                label={t("shuffled")}
                from={volumeText(real.totals.shuffled)}
                to={volumeText(flow.totals.shuffled)}
              />
              <span className="row">
                <ToneIcon tone={isSame ? "success" : "warning"} />
                {t(isSame ? "sameOutput" : "otherOutput")}
              </span>
            </>
          )}
        </div>
      </div>
      <Button onPress={onReset}>{t("reset")}</Button>
    </div>
  );
}
