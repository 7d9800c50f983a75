import * as z from 'zod/mini'
import { failure } from './errors.ts'
import type { Failure } from './failure.ts'
import { findById } from './input.ts'
import { formatRoute } from './notation.ts'
import { type Route, routeOf } from './route.ts'

const named = { id: z.string(), name: z.string() }
export const Named = z.strictObject(named)
export type Named = z.infer<typeof Named>

const Model = z.strictObject({
  ...named,
  efforts: z.array(Named),
  defaultEffort: z.optional(z.string()),
  contextWindow: z.optional(z.number()),
  /** The most tokens that it is asked for in one answer, if its adapter sets that. */
  outputCap: z.optional(z.number()),
  acceptsImages: z.boolean(),
})
export type Model = z.infer<typeof Model>

/** What the host's adapters list at one moment. */
export const Catalog = z.array(z.strictObject({ ...named, models: z.array(Model) }))
export type Catalog = z.infer<typeof Catalog>

export const findModel = (catalog: Catalog, route: Route): Model | undefined =>
  findById(findById(catalog, route.provider)?.models ?? [], route.model)

/** Each model as a route with no effort. */
export const modelsIn = (catalog: Catalog): Route[] =>
  catalog.flatMap(({ id: provider, models }) => models.map(({ id: model }) => ({ provider, model })))

/** The route in the catalog's own spelling. Whatever the catalog lacks stays as it is. */
export function spell(catalog: Catalog, route: Route): Route {
  const model = findModel(catalog, route)
  const effort = route.reasoningEffort
  return routeOf({
    provider: findById(catalog, route.provider)?.id ?? route.provider,
    model: model?.id ?? route.model,
    reasoningEffort: effort && (findById(model?.efforts ?? [], effort)?.id ?? effort),
  })
}

/** The route as it goes on the wire: a missing effort becomes the adapter's default. */
export function complete(catalog: Catalog | undefined, route: Route): Route {
  if (!catalog) return route
  return spell(catalog, {
    ...route,
    reasoningEffort: route.reasoningEffort ?? findModel(catalog, route)?.defaultEffort,
  })
}

const LOST =
  ' Choose another route, restore it in Settings → Models, or move the work that is on it in Settings → Model policy → Limits.'

function lackIn(
  catalog: Catalog,
  route: Route,
): { lacks: 'provider' | 'models' | 'model' | 'effort'; cause: string } | undefined {
  const provider = findById(catalog, route.provider)
  if (!provider) return { lacks: 'provider', cause: `DSH has no provider ${route.provider}` }
  if (provider.models.length === 0)
    return { lacks: 'models', cause: `${route.provider} lists no models, so its key or sign-in may be missing` }
  const model = findModel(catalog, route)
  if (!model) return { lacks: 'model', cause: `${route.provider} does not list that model` }
  if (route.reasoningEffort === undefined || findById(model.efforts, route.reasoningEffort)) return undefined
  const efforts = model.efforts.map(({ id }) => id).join(', ')
  return { lacks: 'effort', cause: efforts ? `the model's efforts are ${efforts}` : 'the model has no efforts' }
}

/** Why the catalog cannot serve a route, and then `advice`. Without a catalog nothing can be ruled out. */
export function checkListed(catalog: Catalog | undefined, route: Route, advice = () => LOST): Failure | undefined {
  const lack = catalog && lackIn(catalog, route)
  if (!lack) return undefined
  const message = `${formatRoute(route)} is unavailable: ${lack.cause}.${advice()}`
  return failure('MODEL_UNAVAILABLE', message, { kind: 'not-listed', route, lacks: lack.lacks })
}
