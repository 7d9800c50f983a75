import * as z from 'zod/mini'
import { policyError } from '../policy/errors.ts'
import { parseInput } from '../policy/input.ts'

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
