import type { Database, Statement } from "better-sqlite3";

export type Statements = <Row = unknown>(sql: string) => Statement<unknown[], Row>;

/** Prepares each statement on first use, so that a short command pays only for those it runs. */
export function cachedStatements(db: Database): Statements {
  const prepared = new Map<string, Statement>();
  return <Row>(sql: string): Statement<unknown[], Row> => {
    let statement = prepared.get(sql);
    if (!statement) {
      statement = db.prepare(sql);
      prepared.set(sql, statement);
    }
    return statement as Statement<unknown[], Row>;
  };
}
