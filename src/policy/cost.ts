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

/** Tokens of one call. `inputTokens` leaves out what was read from or written to the cache. Unknown is undefined. */
export interface Usage {
  inputTokens?: number
  outputTokens?: number
  cacheReadTokens?: number
  cacheWriteTokens?: number
}

/** No model takes or gives a hundredth of this in one call. */
const MAX_TOKENS = 1e9

const isPossible = (tokens: unknown): tokens is number =>
  typeof tokens === 'number' && tokens >= 0 && tokens <= MAX_TOKENS

/** What can be believed of a provider's report. Adapters fill in 0 for what is absent, but no call has an empty prompt. */
export function believable(reported: Usage = {}): Usage {
  const { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens } = reported
  const known = (tokens: number | undefined) => (isPossible(tokens) ? Math.round(tokens) : undefined)
  const prompt = [inputTokens, cacheReadTokens ?? 0, cacheWriteTokens ?? 0]
  const hasPrompt = prompt.every(isPossible) && prompt.some((tokens) => tokens > 0)
  return {
    outputTokens: known(outputTokens) || (hasPrompt ? known(outputTokens) : undefined),
    ...(hasPrompt && {
      inputTokens: known(inputTokens),
      cacheReadTokens: known(cacheReadTokens),
      cacheWriteTokens: known(cacheWriteTokens),
    }),
  }
}

/** Undefined unless both the prompt and the answer were counted. */
export function totalTokens({
  inputTokens,
  outputTokens,
  cacheReadTokens = 0,
  cacheWriteTokens = 0,
}: Usage): number | undefined {
  if (inputTokens === undefined || outputTokens === undefined) return undefined
  return inputTokens + outputTokens + cacheReadTokens + cacheWriteTokens
}

/** Cached tokens without a price of their own cost as much as input. */
export function costOf(prices: readonly Price[] | undefined, route: Route, usage: Usage): number | undefined {
  const price = prices?.find(
    ({ provider, model }) => sameName(provider, route.provider) && sameName(model, route.model),
  )
  const { inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 } = usage
  if (!price || inputTokens === undefined || outputTokens === undefined) return undefined
  const { input, output, cacheRead = input, cacheWrite = input } = price
  return (
    (inputTokens * input + outputTokens * output + cacheReadTokens * cacheRead + cacheWriteTokens * cacheWrite) / 1e6
  )
}
