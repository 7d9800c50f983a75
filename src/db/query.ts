import { type Compilable, DummyDriver, Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely'
import type { Tables } from './schema.ts'

/** Kysely only types and compiles. Its own driver is asynchronous, and DSH's creation hook is not. */
export const build = new Kysely<Tables>({
  dialect: {
    createAdapter: () => new SqliteAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (db) => new SqliteIntrospector(db),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  },
})

export interface Query<Args, Row> {
  (args: Args): { sql: string; parameters: unknown[] }
  /** Carries the type of a result row; never set. */
  row?: Row
}

/**
 * Compiles a query once, on first use. `write` is handed a copy of the arguments with a symbol for each value,
 * and wherever Kysely binds one of those symbols, each run binds the real value. So every run must pass the same keys.
 */
export function query<Args extends object, Row>(write: (args: Args) => Compilable<Row>): Query<Args, Row> {
  let compiled: { sql: string; parameters: readonly unknown[] } | undefined
  return (args) => {
    compiled ??= write({ ...args, ...Object.fromEntries(Object.keys(args).map((key) => [key, Symbol(key)])) }).compile()
    const bind = (value: unknown): unknown =>
      typeof value === 'symbol' ? Reflect.get(args, value.description ?? '') : value
    return { sql: compiled.sql, parameters: compiled.parameters.map(bind) }
  }
}
