import * as z from 'zod/mini'
import { policyError } from './errors.ts'
import { Id, list, sameName } from './input.ts'
import { formatRoute, parsePattern } from './notation.ts'
import type { Route } from './route.ts'

const nonEmpty = (message: string) => z.refine<unknown[]>((items) => items.length > 0, message)

/** A whole provider or one of its models, at every effort or at some. */
export const Allowed = z.strictObject({
  provider: Id,
  model: z.optional(Id),
  efforts: z.optional(list(Id, 50).check(nonEmpty('is empty; leave it out to allow every effort'))),
})
export type Allowed = z.infer<typeof Allowed>

export const AllowList = list(Allowed, 1000).check(
  nonEmpty('is empty, which would refuse every call; clear the field instead'),
)

export const admits = ({ provider, model, efforts }: Allowed, route: Route): boolean =>
  sameName(provider, route.provider) &&
  (model === undefined || sameName(model, route.model)) &&
  (efforts === undefined || efforts.some((effort) => sameName(effort, route.reasoningEffort)))

export const formatAllowed = ({ provider, model, efforts }: Allowed): string =>
  formatRoute({ provider, model, reasoningEffort: efforts?.join('|') })

/** Reads `acme, zeta/big low|high`. */
export function parseAllowList(text: string): Allowed[] {
  return text
    .split(/[,，、]/)
    .filter((entry) => entry.trim())
    .map((entry) => {
      const { reasoningEffort, ...allowed } = parsePattern(entry)
      if (reasoningEffort === undefined) return allowed
      if (allowed.model !== undefined) return { ...allowed, efforts: reasoningEffort.split('|') }
      throw policyError('INVALID_REQUEST', `"${entry.trim()}" is ambiguous. Part providers with commas, or use JSON.`)
    })
}
