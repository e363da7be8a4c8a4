import type { ClassLab } from "@howdah/protocol/class-labs";
import { listMarkChanges, type MarkChange, markLimits } from "@howdah/protocol/marks";
import { useInfiniteQuery } from "@tanstack/react-query";
import { History } from "lucide-react";
import type { ReactNode } from "react";
import { call } from "../../api/client.ts";
import { formatInZone } from "../../i18n/format.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { EmptyState, ErrorState, Loading } from "../../ui/feedback.tsx";
import { ScrollRegion } from "../../ui/scroll-region.tsx";
import { PersonName } from "../classes/person-name.tsx";
import { t } from "./strings.ts";
import { ZoneNote } from "./zone-note.tsx";

interface ChangesProps {
  lab: ClassLab;
  timeZone: string;
}

export function ChangesDialog({ close, ...props }: ChangesProps & { close(): void }): ReactNode {
  return (
    <Dialog title={t("changesOf")} size="large" onClose={close}>
      <Changes {...props} />
    </Dialog>
  );
}

function Changes({ lab, timeZone }: ChangesProps): ReactNode {
  const params = { classId: lab.classId, labId: lab.id };
  const { data, error, refetch, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: ["mark-changes", lab.id],
    queryFn: ({ pageParam }) => call(listMarkChanges, { params, query: { before: pageParam } }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: (page) => (page.length === markLimits.changesPerPage ? page.at(-1)!.id : undefined),
    gcTime: 0,
  });
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loading />;
  const changes = data.pages.flat();
  if (changes.length === 0) {
    return (
      <EmptyState icon={History} title={t("noChanges")}>
        {t("noChangesNote")}
      </EmptyState>
    );
  }
  return (
    <ScrollRegion label={t("changes")}>
      <ZoneNote timeZone={timeZone} />
      <table className="table mark-changes">
        <thead>
          <tr>
            {(["when", "student", "what", "mark", "by", "notes"] as const).map((name) => (
              <th key={name}>{t(name)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {changes.map((change) => (
            <ChangeRow key={change.id} change={change} timeZone={timeZone} />
          ))}
        </tbody>
      </table>
      {hasNextPage && (
        <Button variant="quiet" onPress={() => fetchNextPage()}>
          {t("older")}
        </Button>
      )}
    </ScrollRegion>
  );
}

function ChangeRow({ change, timeZone }: { change: MarkChange; timeZone: string }): ReactNode {
  const { atMs, student, cause, before, after, actor, comment, penalty } = change;
  return (
    <tr>
      <td>{formatInZone(atMs, timeZone)}</td>
      <td>{student ? <PersonName person={student} /> : <span className="muted">{t("wholeLab")}</span>}</td>
      <td>{t(`cause-${cause}`)}</td>
      <td>{student && `${before ?? "–"} → ${after ?? "–"}`}</td>
      <td>{actor}</td>
      <td>{penalty ? t("penaltyRule", penalty) : comment}</td>
    </tr>
  );
}
