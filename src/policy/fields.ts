import * as z from 'zod/mini'
import { AllowList, formatAllowed, vetAllowList } from './allow-list.ts'
import { Prices } from './cost.ts'
import { invalid } from './errors.ts'
import { Id } from './input.ts'
import { formatRoute, formatSelection } from './notation.ts'
import { Roles } from './roles.ts'
import { Auto, isRoute, mapTiers, Route, Selection, tierNames, Tiers } from './route.ts'
import type { Scope } from './scope.ts'
import { Misread, nameAmong, readValue } from './text-form.ts'

/** Rewrites a route that work can be sent to. `forSubagents` says that `allowSubagents` limits it too. */
export type RouteMapper = (route: Route, forSubagents: boolean) => Route

/** The members of an object, or the entries of a list, told apart by their provider and model. */
export type Parts = 'key' | 'model'

/** Everything that the plugin knows of one field, except what the field is used for. */
interface Row<Value> {
  /** One sentence, for an editor's help. */
  about: string
  schema: z.ZodMiniType<Value>
  /** Where it can be saved. */
  scopes: readonly Scope['kind'][]
  /** Only a saved rule can set it, never a policy file or the environment. */
  savedOnly?: true
  /** With `nearest`, one layer's value wins. With `all`, every layer's applies, so a nearer one can only narrow. */
  combine: 'nearest' | 'all'
  /** What two people can edit at once without a clash. Without it, the value is one piece. */
  mergesBy?: Parts
  /** Rewrites the routes that it sends work to. Limits and prices name routes but send nothing. */
  mapRoutes?: (value: Value, map: RouteMapper) => Value
  /** Refuses or tidies a value as it is saved. What was saved before is never judged again. */
  vet?: (value: Value) => Value
  format: (value: Value) => string
}

const row = <Value>(definition: Row<Value>) => definition

const ANYWHERE = ['global', 'workspace', 'session'] as const
const SHARED = ['global', 'workspace'] as const

const formatChoice = (value: Selection | string) => (typeof value === 'string' ? value : formatSelection(value))

const limit = (about: string) =>
  row({
    about,
    schema: AllowList,
    scopes: SHARED,
    combine: 'all',
    mergesBy: 'model',
    vet: vetAllowList,
    format: (entries) => entries.map(formatAllowed).join(', '),
  })

const rows = {
  preset: row({
    about: 'The agent preset of new sessions.',
    schema: Id,
    scopes: SHARED,
    combine: 'nearest',
    format: String,
  }),
  model: row({
    about: 'What new sessions start on: provider/model [effort], or auto [efficiency|balance|intelligence].',
    schema: Selection,
    scopes: ANYWHERE,
    combine: 'nearest',
    mapRoutes: (value, map) => (isRoute(value) ? map(value, false) : value),
    format: formatChoice,
  }),
  subagents: row({
    about: 'What new subagents are bound to: a route, auto, or inherit.',
    schema: z.union([Route, Auto, z.literal('inherit')], 'expected a route, Auto or "inherit"'),
    scopes: ANYWHERE,
    combine: 'nearest',
    mapRoutes: (value, map) => (isRoute(value) ? map(value, true) : value),
    format: formatChoice,
  }),
  followParent: row({
    about: 'Whether inheriting subagents take the model of their parent each turn.',
    schema: z.boolean(),
    scopes: ANYWHERE,
    combine: 'nearest',
    format: String,
  }),
  planMode: row({
    about: 'The route in plan mode, or off.',
    schema: z.union([Route, z.literal('off')], 'expected a route or "off"'),
    scopes: ANYWHERE,
    combine: 'nearest',
    mapRoutes: (value, map) => (isRoute(value) ? map(value, false) : value),
    format: formatChoice,
  }),
  tiers: row({
    about: 'The routes that Auto chooses from.',
    schema: Tiers,
    mergesBy: 'key',
    scopes: SHARED,
    combine: 'nearest',
    mapRoutes: (tiers, map) => mapTiers(tiers, (route) => map(route, false)),
    format: (tiers) =>
      tierNames.map((tier) => `${tier}: ${tiers[tier].map(formatRoute).join(', ') || 'none'}`).join('; '),
  }),
  allow: limit('The only providers, models and efforts that any call may use, such as acme or zeta/fast low|high.'),
  allowSubagents: limit('The same, as a further limit on subagents.'),
  exempt: row({
    about: 'Whether the limits that are saved above this folder are lifted in it.',
    schema: z.boolean(),
    scopes: ['workspace'],
    savedOnly: true,
    combine: 'nearest',
    format: String,
  }),
  roles: row({
    about: 'The routes of planner and executor sessions.',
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
    about: 'Prices per million tokens.',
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

/** What a policy file or the environment can set. */
export const fileFields = fields.filter((field) => fitsScope(field, 'workspace') && !fieldTable[field].savedOnly)

export const parseField = (text: string): Field => nameAmong(fields, text)

/** Reads a field's short form, or its JSON. The result is still to be validated. */
export function parseValue(field: Field, text: string): unknown {
  try {
    return /^[[{"]/.test(text) ? JSON.parse(text) : readValue(fieldTable[field].schema, text)
  } catch (error) {
    if (error instanceof Misread) throw invalid(error.message)
    throw error instanceof SyntaxError ? invalid(`${field} takes JSON: ${error.message}.`) : error
  }
}

export const formatValue = <Name extends Field>(field: Name, value: Values[Name]): string =>
  fieldTable[field].format(value)
