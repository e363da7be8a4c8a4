import { CircleCheck, CircleX, Info, LoaderCircle, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { ProgressBar } from "react-aria-components";
import { errorMessage } from "../api/errors.ts";
import { Button } from "./button.tsx";
import { t } from "./strings.ts";

export type Tone = "info" | "success" | "warning" | "danger";

const TONE_ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleX };

/** Each tone has its own shape, so that colour is never the only sign. */
export function ToneIcon({ tone }: { tone: Tone }): ReactNode {
  const Icon = TONE_ICONS[tone];
  return <Icon className={`text-${tone}`} />;
}

export function Spinner(): ReactNode {
  return <LoaderCircle className="spinner" />;
}

export function Badge({ tone, children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge tone-${tone ?? "neutral"}`}>{children}</span>;
}

export function Notice({
  tone,
  actions,
  children,
}: {
  tone: Tone;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={`notice tone-${tone}`} role={tone === "danger" ? "alert" : "status"}>
      <ToneIcon tone={tone} />
      <div className="notice-text">{children}</div>
      {actions}
    </div>
  );
}

/** `value` goes from 0 to 1. `label` is for screen readers. */
export function Progress({
  label,
  value,
  tone = "info",
}: {
  label: string;
  value: number;
  tone?: Tone;
}): ReactNode {
  return (
    <ProgressBar className={`progress text-${tone}`} aria-label={label} value={value} maxValue={1}>
      {({ percentage }) => <div style={{ width: `${percentage}%` }} />}
    </ProgressBar>
  );
}

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** What to do next. */
  children?: ReactNode;
  actions?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children, actions }: EmptyStateProps): ReactNode {
  return (
    <div className="empty-state">
      <Icon />
      <strong>{title}</strong>
      {children && <div>{children}</div>}
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}

/** Fades in late, so that a quick load shows no flash. */
export function Loading({ children }: { children?: ReactNode }): ReactNode {
  return (
    <div className="empty-state loading" role="status" aria-label={children ? undefined : t("loading")}>
      <Spinner />
      {children}
    </div>
  );
}

export function ErrorState({ error, onRetry }: { error: unknown; onRetry?(): void }): ReactNode {
  return (
    <EmptyState
      icon={TriangleAlert}
      title={t("failed")}
      actions={onRetry && <Button onPress={() => onRetry()}>{t("retry")}</Button>}
    >
      {errorMessage(error)}
    </EmptyState>
  );
}
