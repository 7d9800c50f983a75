import { sql } from 'kysely'
import { build, query } from '../query.ts'
import type { Transaction } from '../transaction.ts'
import { readPricing } from './pricing.ts'

const CALLS_PER_BATCH = 2000
/** How many calls a batch may pass over, which is what bounds the time that it holds the lock. */
const CALLS_SEARCHED = 50_000

const lastCall = query(() => build.selectFrom('calls').select('id').orderBy('id', 'desc').limit(1))

const countedCalls = query(({ after, upTo, since, all }: Record<'after' | 'upTo' | 'since' | 'all', number>) =>
  build
    .selectFrom('calls')
    .select([
      'id',
      'at',
      'provider',
      'model',
      'cost',
      'outcome',
      'input_tokens',
      'output_tokens',
      'cache_read_tokens',
      'cache_write_tokens',
    ])
    .where('id', '>', after)
    .where('id', '<=', upTo)
    .where(sql<boolean>`+at >= ${since} AND (cost IS NULL OR ${all})`)
    .where('outcome', 'not in', ['refused', 'unfinished'])
    .orderBy('id')
    .limit(CALLS_PER_BATCH),
)

const setCost = query(({ id, cost }: { id: number; cost: number }) =>
  build.updateTable('calls').set({ cost }).where('id', '=', id),
)

export interface Repricing {
  /** Also those that have a cost. */
  all?: boolean
  dryRun?: boolean
  since?: number
}

/** Prices one batch of past calls, each at the rate of its own time. `last` is where the next batch starts, if there is one. */
export function repriceCalls(tx: Transaction, after: number, { all, dryRun, since = 0 }: Repricing) {
  const pricing = readPricing(tx)
  const upTo = after + CALLS_SEARCHED
  const calls = tx.all(countedCalls, { after, upTo, since, all: all ? 1 : 0 })
  const last = calls[CALLS_PER_BATCH - 1]?.id ?? (upTo < (tx.first(lastCall, {})?.id ?? 0) ? upTo : undefined)
  const done = { priced: 0, added: 0, unpriced: 0, last }
  for (const topic of ['spending', 'past-days'] as const) tx.forget(topic)
  for (const call of calls) {
    const usage = {
      inputTokens: call.input_tokens ?? undefined,
      outputTokens: call.output_tokens ?? undefined,
      cacheReadTokens: call.cache_read_tokens ?? undefined,
      cacheWriteTokens: call.cache_write_tokens ?? undefined,
    }
    const cost = pricing.costOf(call, usage, call.at)
    if (cost === undefined && call.cost === null && call.outcome !== 'error') done.unpriced++
    if (cost === undefined || cost === call.cost) continue
    done.priced++
    done.added += cost - (call.cost ?? 0)
    if (!dryRun) tx.run(setCost, { id: call.id, cost })
  }
  return done
}
