import { distance } from 'fastest-levenshtein'
import * as z from 'zod/mini'
import { policyError } from './errors.ts'

const KINDS: Record<string, string> = {
  object: 'fields in { }',
  record: 'fields in { }',
  array: 'a list',
  string: 'text',
  int: 'a whole number',
  number: 'a number',
  boolean: 'on or off',
}

/** What is wrong, in plain words. It is passed per parse: `z.config` would also change the messages of the host's own zod. */
function plainly(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'is missing' : `must be ${KINDS[issue.expected] ?? issue.expected}`
    case 'too_small':
      if (issue.origin === 'string' || issue.origin === 'array')
        return issue.minimum === 1 ? 'is empty' : 'is too short'
      return `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`
    case 'too_big':
      return issue.origin === 'string'
        ? `is longer than ${issue.maximum} characters`
        : `must be at most ${issue.maximum}`
    case 'invalid_value':
      return `must be ${issue.values.length > 1 ? 'one of ' : ''}${issue.values.map(String).join(', ')}`
    case 'unrecognized_keys':
      return `has no field "${issue.keys.join('", "')}"`
    case 'invalid_format':
      return `is not a ${issue.format}`
    default:
      return 'is not of a form that is understood'
  }
}

const text = (max: number) =>
  z.string().check(z.trim(), z.minLength(1), z.maxLength(max), z.regex(/^\P{Cc}*$/u, 'has a control character'))

export const Id = text(512)
export const Path = text(4096)
export const Uuid = z.pipe(z.string().check(z.trim(), z.toLowerCase()), z.guid('expected a UUID'))
export const Count = z.int().check(z.minimum(0))

/** A list whose length is checked before its items, so that a huge one is refused quickly. */
export const list = <Item extends z.ZodMiniType>(item: Item, max: number) =>
  z.pipe(
    z.custom<z.input<Item>[]>((value) => !Array.isArray(value) || value.length <= max, `has more than ${max} items`),
    z.array(item),
  )

export const nonEmpty = (message: string) => z.refine<unknown[]>((items) => items.length > 0, message)

/** A union's own message is "Invalid input"; its closest branch names the cause. */
function describeIssue(issue: z.core.$ZodIssue, above: PropertyKey[] = []): string {
  const path = [...above, ...issue.path]
  const branches = issue.code === 'invalid_union' ? issue.errors : []
  const closest = branches
    .filter((issues) => issues.some((inner) => inner.path.length > 0))
    .toSorted((a, b) => a.length - b.length)[0]?.[0]
  if (closest) return describeIssue(closest, path)
  const subject =
    path.length > 0 ? `${z.core.toDotPath(path)}: ` : /^(?:is|has|must|needs) /.test(issue.message) ? 'The value ' : ''
  return (subject + issue.message).slice(0, 300)
}

/** Validates what a caller sent, or throws `INVALID_REQUEST` naming the first fault. */
export function parseInput<Schema extends z.ZodMiniType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = z.safeParse(schema, input, { error: plainly })
  if (result.success) return result.data
  const [issue] = result.error.issues
  throw policyError('INVALID_REQUEST', issue ? describeIssue(issue) : 'Invalid input')
}

/** Names of providers, models and efforts compare without regard to letter case. */
export const sameName = (a: string | undefined, b: string | undefined): boolean =>
  a === b || a?.toLowerCase() === b?.toLowerCase()

/** The items whose names are most like what was typed, nearest first. */
export function nearest<Item>(typed: string, items: readonly Item[], nameOf: (item: Item) => string = String): Item[] {
  const gap = (item: Item) => distance(typed.slice(0, 100).toLowerCase(), nameOf(item).toLowerCase())
  return items
    .map((item) => ({ item, gap: gap(item) }))
    .toSorted((a, b) => a.gap - b.gap)
    .map(({ item }) => item)
}

/** The item with exactly this ID, or else the only one that differs from it in letter case. */
export function findById<Item extends { id: string }>(items: readonly Item[], id: string): Item | undefined {
  const exact = items.find((item) => item.id === id)
  if (exact) return exact
  const close = items.filter((item) => sameName(item.id, id))
  return close.length === 1 ? close[0] : undefined
}

/** JSON with sorted keys. Request fingerprints are built on this encoding, so it must never change. */
export const canonicalJson = (value: unknown): string =>
  JSON.stringify(value, (_key, inner: unknown) =>
    inner !== null && typeof inner === 'object' && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  )

/** Whether two values are the same as JSON, where a member that is undefined is left out. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || a === b) return a === b
  for (const key in a) if (!sameValue(Reflect.get(a, key), Reflect.get(b, key))) return false
  for (const key in b) if (Reflect.get(b, key) !== undefined && !Object.hasOwn(a, key)) return false
  return Array.isArray(a) === Array.isArray(b)
}

/** Works a result out once for each object, which must never change. */
export function onceEach<Value extends object, Result>(work: (value: Value) => Result): (value: Value) => Result {
  const results = new WeakMap<Value, Result>()
  return (value) => {
    const result = results.get(value) ?? work(value)
    results.set(value, result)
    return result
  }
}
