import * as z from 'zod/mini'
import { messageOf, policyError } from '../policy/errors.ts'
import { parseInput, sameName } from '../policy/input.ts'
import { formatAllowed } from '../policy/limits.ts'
import {
  formatRoute,
  formatSelection,
  parsePattern,
  parseRoute,
  parseSelection,
  parseSubagents,
  parseSwitch,
} from '../policy/notation.ts'
import { type Allowed, type Field, fields, type Policy } from '../policy/policy.ts'
import { tierNames } from '../policy/route.ts'

export function parseField(text: string): Field {
  const field = fields.find((name) => sameName(name, text.replaceAll(/[-_\s]/g, '')))
  if (field) return field
  throw policyError('INVALID_REQUEST', `There is no field "${text}". The fields are ${fields.join(', ')}.`)
}

function parseAllowList(text: string): Allowed[] {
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

const shortForms: { [Name in Field]?: (text: string) => Policy[Name] } = {
  preset: (text) => text,
  model: parseSelection,
  subagents: parseSubagents,
  followParent: parseSwitch,
  planMode: (text) => (sameName(text, 'off') ? 'off' : parseRoute(text)),
  allow: parseAllowList,
  allowSubagents: parseAllowList,
}

/** Any field takes JSON, and most take a short form too. The result is still to be validated. */
export function parseValue(field: Field, text: string): unknown {
  const short = /^[[{"]/.test(text) ? undefined : shortForms[field]
  if (short) return short(text)
  try {
    return JSON.parse(text)
  } catch (error) {
    throw policyError('INVALID_REQUEST', `${field} takes JSON: ${messageOf(error)}.`)
  }
}

export function formatValue(policy: Policy, field: Field): string {
  switch (field) {
    case 'allow':
    case 'allowSubagents':
      return policy[field]?.map(formatAllowed).join(', ') ?? ''
    case 'tiers':
      return tierNames
        .map((tier) => `${tier}: ${policy.tiers?.[tier].map(formatRoute).join(', ') || 'none'}`)
        .join('; ')
    case 'roles': {
      const { enabled, planner, executor } = policy.roles ?? {}
      const routes = [planner && `planner: ${formatRoute(planner)}`, executor && `executor: ${formatRoute(executor)}`]
      return [enabled ? 'on' : 'off', ...routes].filter(Boolean).join('; ')
    }
    case 'prices':
      return `${policy.prices?.length} priced (see --json)`
    default: {
      const value = policy[field]
      return typeof value === 'object' ? formatSelection(value) : String(value)
    }
  }
}

export const parseCount = (text: string): number =>
  parseInput(
    z.pipe(z.string().check(z.trim(), z.regex(/^\d{1,15}$/, `"${text}" is not a whole number`)), z.transform(Number)),
    text,
  )

const UNIT_MS: Record<string, number> = { h: 3_600_000, d: 86_400_000, w: 604_800_000 }

/** A moment, as an age (`30d`) or as a date in this machine's time zone. */
export function parseMoment(text: string): number {
  const typed = text.normalize('NFKC').trim().toLowerCase()
  const [, amount, unit = ''] = /^(\d{1,6}) ?(h|d|w)(?:ours?|ays?|eeks?)?$/.exec(typed) ?? []
  if (amount) return Date.now() - Number(amount) * (UNIT_MS[unit] ?? 0)
  const date = typed.replaceAll('/', '-')
  if (z.iso.date().safeParse(date).success) return new Date(`${date}T00:00`).getTime()
  throw policyError('INVALID_REQUEST', `"${text}" is neither an age (12h, 30d, 4w) nor a date (YYYY-MM-DD).`)
}
