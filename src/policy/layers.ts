import * as z from 'zod/mini'
import { Count } from './input.ts'
import { type Field, fields, Policy, Scope } from './policy.ts'

/** One scope's own fields. Lists of layers run from the nearest scope to the global one. */
export const Layer = z.strictObject({ scope: Scope, revision: Count, policy: Policy })
export type Layer = z.infer<typeof Layer>

export interface Inherited<Name extends Field> {
  value: NonNullable<Policy[Name]>
  origin: Scope
}

/** Each field is inherited on its own, from the nearest layer that sets it. */
export function inherited<Name extends Field>(layers: readonly Layer[], field: Name): Inherited<Name> | undefined {
  for (const { scope, policy } of layers) {
    const value = policy[field]
    if (value !== undefined) return { value, origin: scope }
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

export const limitFields = ['allow', 'allowSubagents'] as const
export type LimitField = (typeof limitFields)[number]

/** The fields that take effect from one of the layers. Limits narrow, so every layer's count. */
export const fieldsWonBy = (layer: Layer, layers: readonly Layer[]): Field[] =>
  fields.filter(
    (field) =>
      layer.policy[field] !== undefined &&
      (limitFields.some((limit) => limit === field) || inherited(layers, field)?.origin === layer.scope),
  )
