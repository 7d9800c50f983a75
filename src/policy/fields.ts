import * as z from 'zod/mini'
import { AllowList, formatAllowed, parseAllowList, vetAllowList } from './allow-list.ts'
import { Prices } from './cost.ts'
import { messageOf, policyError } from './errors.ts'
import { Id, sameName } from './input.ts'
import { formatRoute, formatSelection, parseRoute, parseSelection, parseSubagents, parseSwitch } from './notation.ts'
import { Roles } from './roles.ts'
import { Auto, isRoute, mapTiers, Route, Selection, tierNames, Tiers } from './route.ts'
import type { Scope } from './scope.ts'

/** Rewrites a route that work can be sent to. `forSubagents` says that `allowSubagents` limits it too. */
export type RouteMapper = (route: Route, forSubagents: boolean) => Route

/** The members of an object, or the entries of a list, told apart by their provider and model. */
export type Parts = 'key' | 'model'

/** Everything that the plugin knows of one field, except what the field is used for. */
interface Row<Value> {
  schema: z.ZodMiniType<Value>
  /** Where it can be saved. */
  scopes: readonly Scope['kind'][]
  /** With `nearest`, one layer's value wins. With `all`, every layer's applies, so a nearer one can only narrow. */
  combine: 'nearest' | 'all'
  /** What two people can edit at once without a clash. Without it, the value is one piece. */
  mergesBy?: Parts
  /** Rewrites the routes that it sends work to. Limits and prices name routes but send nothing. */
  mapRoutes?: (value: Value, map: RouteMapper) => Value
  /** Refuses or tidies a value as it is saved. What was saved before is never judged again. */
  vet?: (value: Value) => Value
  /** Reads its short form. Every field also takes JSON. */
  parse?: (text: string) => NoInfer<Value>
  format: (value: Value) => string
}

const row = <Value>(definition: Row<Value>) => definition

const ANYWHERE = ['global', 'workspace', 'session'] as const
const SHARED = ['global', 'workspace'] as const

const formatChoice = (value: Selection | string) => (typeof value === 'string' ? value : formatSelection(value))

const limit = row({
  schema: AllowList,
  scopes: SHARED,
  combine: 'all',
  mergesBy: 'model',
  vet: vetAllowList,
  parse: parseAllowList,
  format: (entries) => entries.map(formatAllowed).join(', '),
})

const rows = {
  preset: row({ schema: Id, scopes: SHARED, combine: 'nearest', parse: String, format: String }),
  model: row({
    schema: Selection,
    scopes: ANYWHERE,
    combine: 'nearest',
    mapRoutes: (value, map) => (isRoute(value) ? map(value, false) : value),
    parse: parseSelection,
    format: formatChoice,
  }),
  subagents: row({
    schema: z.union([Route, Auto, z.literal('inherit')], 'expected a route, Auto or "inherit"'),
    scopes: ANYWHERE,
    combine: 'nearest',
    mapRoutes: (value, map) => (isRoute(value) ? map(value, true) : value),
    parse: parseSubagents,
    format: formatChoice,
  }),
  followParent: row({ schema: z.boolean(), scopes: ANYWHERE, combine: 'nearest', parse: parseSwitch, format: String }),
  planMode: row({
    schema: z.union([Route, z.literal('off')], 'expected a route or "off"'),
    scopes: ANYWHERE,
    combine: 'nearest',
    mapRoutes: (value, map) => (isRoute(value) ? map(value, false) : value),
    parse: (text) => (sameName(text, 'off') ? 'off' : parseRoute(text)),
    format: formatChoice,
  }),
  tiers: row({
    schema: Tiers,
    mergesBy: 'key',
    scopes: SHARED,
    combine: 'nearest',
    mapRoutes: (tiers, map) => mapTiers(tiers, (route) => map(route, false)),
    format: (tiers) =>
      tierNames.map((tier) => `${tier}: ${tiers[tier].map(formatRoute).join(', ') || 'none'}`).join('; '),
  }),
  allow: limit,
  allowSubagents: limit,
  roles: row({
    schema: Roles,
    mergesBy: 'key',
    scopes: ['global'],
    combine: 'nearest',
    mapRoutes: ({ enabled, planner, executor }, map) => ({
      enabled,
      ...(planner && { planner: map(planner, false) }),
      ...(executor && { executor: map(executor, true) }),
    }),
    format: ({ enabled, planner, executor }) =>
      [
        enabled ? 'on' : 'off',
        planner && `planner: ${formatRoute(planner)}`,
        executor && `executor: ${formatRoute(executor)}`,
      ]
        .filter(Boolean)
        .join('; '),
  }),
  prices: row({
    schema: Prices,
    mergesBy: 'model',
    scopes: ['global'],
    combine: 'nearest',
    format: (prices) => `${prices.length} priced (see --json)`,
  }),
}

export type Field = keyof typeof rows
export type Values = { [Name in Field]: z.infer<(typeof rows)[Name]['schema']> }

/** The table of fields. Schemas, layering, scopes, rebind and the CLI's notation all derive from it. */
export const fieldTable: { [Name in Field]: Row<Values[Name]> } = rows

export const fields = Object.keys(rows).filter((name): name is Field => Object.hasOwn(rows, name))
export const Field = z.enum(fields)

export const fitsScope = (field: Field, kind: Scope['kind']): boolean => fieldTable[field].scopes.includes(kind)

/** A field by its name as people type it, such as `follow-parent`. */
export function parseField(text: string): Field {
  const field = fields.find((name) => sameName(name, text.replaceAll(/[-_\s]/g, '')))
  if (field) return field
  throw policyError('INVALID_REQUEST', `There is no field "${text}". The fields are ${fields.join(', ')}.`)
}

/** Reads a field's short form, or its JSON. The result is still to be validated. */
export function parseValue(field: Field, text: string): unknown {
  const { parse } = fieldTable[field]
  if (parse && !/^[[{"]/.test(text)) return parse(text)
  try {
    return JSON.parse(text)
  } catch (error) {
    throw policyError('INVALID_REQUEST', `${field} takes JSON: ${messageOf(error)}.`)
  }
}

export const formatValue = <Name extends Field>(field: Name, value: Values[Name]): string =>
  fieldTable[field].format(value)
