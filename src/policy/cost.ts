import * as z from 'zod/mini'
import { Id, list, sameName } from './input.ts'
import type { Route } from './route.ts'

const PerMillion = z.number().check(z.minimum(0), z.maximum(1e9))
export const Price = z.strictObject({
  provider: Id,
  model: Id,
  input: PerMillion,
  output: PerMillion,
  cacheRead: z.optional(PerMillion),
  cacheWrite: z.optional(PerMillion),
})
export type Price = z.infer<typeof Price>

export const Prices = list(Price, 2000).check(
  z.refine(
    (prices) =>
      new Set(prices.map(({ provider, model }) => `${provider}\n${model}`.toLowerCase())).size === prices.length,
    'lists a model twice',
  ),
)

/** Tokens of one call. `inputTokens` leaves out what was read from or written to the cache. */
export interface Usage {
  inputTokens: number
  outputTokens: number
  cacheReadTokens?: number
  cacheWriteTokens?: number
}

/** Cached tokens without a price of their own cost as much as input. */
export function costOf(prices: readonly Price[] | undefined, route: Route, usage: Usage): number | undefined {
  const price = prices?.find(
    ({ provider, model }) => sameName(provider, route.provider) && sameName(model, route.model),
  )
  if (!price) return undefined
  const { input, output, cacheRead = input, cacheWrite = input } = price
  const { inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 } = usage
  return (
    (inputTokens * input + outputTokens * output + cacheReadTokens * cacheRead + cacheWriteTokens * cacheWrite) / 1e6
  )
}
