import type Database from 'better-sqlite3'
import { rebindRows, time } from './schema.ts'
import type { Transaction } from './transaction.ts'

/**
 * Something that this release needs, beyond the schema of format 1. It is added to any file that lacks it, once, in time
 * that does not grow with history, and it must leave older releases working. Like a format, it is frozen once released.
 */
interface Addition {
  name: string
  sql: string
  /** Serves readers for as long as the file cannot be written. It lives in the connection's temporary schema. */
  standIn?: { view: string; as: string }
}

const REFUSAL_KEY = 'day, folder, provider, model, session_id, created_at, workspace'
const REFUSAL_COLUMNS = `${REFUSAL_KEY}, root_id, root_created_at`
const UNCOUNTED = '(SELECT up_to FROM uncounted_refusals)'
const refusedCalls = `SELECT ${REFUSAL_COLUMNS}, 1 AS refused FROM calls WHERE outcome = 'refused'`

const countRefusals = (rows: string) =>
  `INSERT INTO refusal_totals ${rows} ON CONFLICT (${REFUSAL_KEY}) DO UPDATE SET refused = refused + 1`

const countRow = (row: string) => countRefusals(`VALUES (${REFUSAL_COLUMNS.replaceAll(/\w+/g, `${row}.$&`)}, 1)`)

const additions: Addition[] = [
  {
    // The running totals count a refusal as a call, so refusals are counted here too, and taken off when read.
    // Those that the file already holds are read from `calls` until `countOldRefusals` has reached them.
    name: 'refusals',
    sql: `
      CREATE TABLE refusal_totals (
        day TEXT NOT NULL, folder TEXT NOT NULL, provider TEXT NOT NULL, model TEXT NOT NULL,
        session_id TEXT NOT NULL, created_at INTEGER NOT NULL, workspace TEXT NOT NULL,
        root_id TEXT NOT NULL, root_created_at INTEGER NOT NULL, refused INTEGER NOT NULL,
        PRIMARY KEY (${REFUSAL_KEY})
      ) STRICT, WITHOUT ROWID;
      CREATE INDEX refusals_by_session ON refusal_totals (session_id);
      CREATE INDEX refusals_by_root ON refusal_totals (root_id);
      CREATE TABLE uncounted_refusals (id INTEGER PRIMARY KEY, up_to INTEGER NOT NULL) STRICT;
      INSERT INTO uncounted_refusals SELECT 1, coalesce(max(id), 0) FROM calls;
      CREATE TRIGGER calls_refused AFTER INSERT ON calls
        WHEN NEW.outcome = 'refused' AND NEW.id > ${UNCOUNTED} BEGIN ${countRow('NEW')}; END;
      CREATE TRIGGER calls_pruned AFTER DELETE ON calls
        WHEN OLD.outcome = 'refused' AND OLD.id <= ${UNCOUNTED} BEGIN ${countRow('OLD')}; END;
      CREATE VIEW refusals AS SELECT * FROM refusal_totals
        UNION ALL ${refusedCalls.replace('calls', 'calls NOT INDEXED')} AND id <= (SELECT up_to FROM uncounted_refusals WHERE id = 1);`,
    standIn: { view: 'refusals', as: refusedCalls },
  },
  {
    name: 'trusts',
    sql: `CREATE VIEW trusts AS
      SELECT json_extract(body, '$.folder') AS workspace, revision, request_id, json_extract(body, '$.policy') AS policy, ${time('at')} AS at
      FROM facts WHERE session_id > 'trust:' AND session_id < 'trust;' AND kind = 'trust';`,
  },
  {
    name: 'rebinds.roots',
    sql: `DROP VIEW rebinds; CREATE VIEW rebinds AS ${rebindRows(", coalesce(sum(json_extract(body, '$.result.roots')), 0) AS roots")};`,
  },
]

function missingFrom(db: Database.Database): Addition[] {
  const listed = db.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'additions'").get()
  const present = listed ? db.prepare('SELECT name FROM additions').pluck().all() : []
  return additions.filter(({ name }) => !present.includes(name))
}

/** Sets up stand-ins for what the file lacks. Returns whether it lacks anything. */
export function standInForAdditions(db: Database.Database): boolean {
  const missing = missingFrom(db)
  for (const { standIn } of missing) if (standIn) db.exec(`CREATE TEMP VIEW ${standIn.view} AS ${standIn.as}`)
  return missing.length > 0
}

/** The caller holds the write lock, so of several processes that race here only the first finds anything missing. */
export function makeAdditions(db: Database.Database): void {
  for (const { standIn } of additions) if (standIn) db.exec(`DROP VIEW IF EXISTS temp.${standIn.view}`)
  db.exec('CREATE TABLE IF NOT EXISTS additions (name TEXT PRIMARY KEY) STRICT')
  for (const { name, sql } of missingFrom(db)) {
    db.exec(sql)
    db.prepare('INSERT INTO additions VALUES (?)').run(name)
  }
}

const CALLS_PER_BATCH = 10_000

export const hasUncountedRefusals = (tx: Transaction): boolean =>
  !tx.lacksAdditions && tx.statement(`SELECT ${UNCOUNTED}`).pluck().get() !== 0

/** Counts the refusals in one batch of the calls that an older release wrote. */
export function countOldRefusals(tx: Transaction): void {
  tx.statement(countRefusals(`${refusedCalls} AND id <= ${UNCOUNTED} AND id > ${UNCOUNTED} - ${CALLS_PER_BATCH}`)).run()
  tx.statement(`UPDATE uncounted_refusals SET up_to = max(0, up_to - ${CALLS_PER_BATCH})`).run()
}
