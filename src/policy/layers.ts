import * as z from 'zod/mini'
import { type Field, fieldTable } from './fields.ts'
import { Count } from './input.ts'
import { changedFields, Policy } from './policy.ts'
import { Origin, Scope } from './scope.ts'

/** The fields that one source sets for one scope. Lists of layers run from the nearest to the global one. */
export const Layer = z.strictObject({
  scope: Scope,
  /** Where it comes from, if it is not that scope's saved rule. */
  origin: z.optional(Origin),
  revision: Count,
  policy: Policy,
})
export type Layer = z.infer<typeof Layer>

export const originOf = ({ origin, scope }: Layer): Origin => origin ?? scope

/** Each field is inherited on its own, from the nearest layer that sets it. */
export function inherited<Name extends Field>(
  layers: readonly Layer[],
  field: Name,
): { value: NonNullable<Policy[Name]>; origin: Origin } | undefined {
  for (const layer of layers) {
    const value = layer.policy[field]
    if (value !== undefined) return { value, origin: originOf(layer) }
  }
  return undefined
}

/** The layers that defaults come from. */
export const sharedLayers = (layers: readonly Layer[]): Layer[] =>
  layers.filter(({ scope }) => scope.kind !== 'session')

/** A session's layer as its subagents see it: `model` is never inherited from a session. */
export function withoutModel(layer: Layer): Layer {
  const { model: _own, ...policy } = layer.policy
  return layer.scope.kind === 'session' ? { ...layer, policy } : layer
}

/** The fields that take effect from one of the layers. */
export const fieldsWonBy = (layer: Layer, layers: readonly Layer[]): Field[] =>
  changedFields(layer.policy).filter(
    (field) =>
      fieldTable[field].combine === 'all' || layers.find(({ policy }) => policy[field] !== undefined) === layer,
  )
