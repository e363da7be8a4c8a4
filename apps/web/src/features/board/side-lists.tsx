import {
  type Board,
  type BoardStudent,
  killStudentRun,
  lowerStudentHand,
  type Mistake,
} from "@howdah/protocol/board";
import { Check, CircleStop } from "lucide-react";
import type { ReactNode } from "react";
import { call } from "../../api/client.ts";
import { formatTime } from "../../i18n/format.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Badge } from "../../ui/feedback.tsx";
import { attempt } from "../../ui/toast.tsx";
import { StateBadge } from "../runs/parts/state-badge.tsx";
import { t } from "./board-strings.ts";
import type { MistakeGroup } from "./mistake-groups.ts";
import { wordsOf } from "./mistake-words.ts";
import { WorkLink } from "./work-link.tsx";

interface ListProps {
  title: string;
  empty: string;
  items: ReactNode[];
  note?: ReactNode;
}

function List({ title, empty, items, note }: ListProps): ReactNode {
  return (
    <section className="board-list" aria-label={title}>
      <h3>
        {title} {items.length > 0 && <Badge>{items.length}</Badge>}
      </h3>
      {items.length > 0 ? <ul>{items}</ul> : <p className="muted small">{empty}</p>}
      {note && <p className="muted small">{note}</p>}
    </section>
  );
}

export function RaisedHands({ classId, students }: { classId: number; students: BoardStudent[] }): ReactNode {
  const items = students
    .filter(({ handRaisedAtMs }) => handRaisedAtMs !== null)
    .sort((a, b) => a.handRaisedAtMs! - b.handRaisedAtMs!)
    .map((student) => (
      <li key={student.id} className="row">
        <WorkLink student={student} />
        <span className="grow numeric muted small">{formatTime(student.handRaisedAtMs!)}</span>
        <IconButton
          icon={Check}
          label={t("lowerHandOf", { name: student.name })}
          tooltip={t("done")}
          onPress={() => attempt(() => call(lowerStudentHand, { params: { classId, userId: student.id } }))}
        />
      </li>
    ));
  return <List title={t("hands")} empty={t("noHands")} items={items} />;
}

interface MistakeListProps {
  groups: MistakeGroup[];
  chosen: Mistake["id"] | undefined;
  onChoose(id: Mistake["id"] | undefined): void;
}

export function MistakeList({ groups, chosen, onChoose }: MistakeListProps): ReactNode {
  const items = groups.map((group) => {
    const { found, advice } = wordsOf(group);
    const isChosen = group.id === chosen;
    return (
      <li key={group.id}>
        <Button
          variant="quiet"
          className="mistake-group"
          aria-pressed={isChosen}
          onPress={() => onChoose(isChosen ? undefined : group.id)}
        >
          <strong className="numeric">{group.count}</strong> <span className="grow">{found}</span>
        </Button>
        {isChosen && advice && <p className="muted small">{advice}</p>}
      </li>
    );
  });
  return <List title={t("mistakes")} empty={t("noMistakes")} items={items} />;
}

export function Queue({ classId, board }: { classId: number; board: Board }): ReactNode {
  const students = new Map(board.students.map((student) => [student.id, student]));
  const items = board.queue.map(({ id: runId, userId, projectId, entry, state, createdAtMs }) => {
    const student = { ...students.get(userId)!, projectId, mistakes: [] };
    return (
      <li key={runId} className="row">
        <div className="grow queued-run">
          <WorkLink student={student} />
          <span className="muted small truncate">{`${formatTime(createdAtMs)} · ${entry}`}</span>
        </div>
        <StateBadge state={state} />
        <IconButton
          icon={CircleStop}
          label={t("killRunOf", { name: student.name })}
          tooltip={t("kill")}
          onPress={() => attempt(() => call(killStudentRun, { params: { classId, userId, runId } }))}
        />
      </li>
    );
  });
  const note = board.unlistedRuns > 0 && t("unlistedRuns", { count: board.unlistedRuns });
  return <List title={t("queue")} empty={t("noRuns")} items={items} note={note} />;
}
