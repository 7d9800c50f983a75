import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { fieldsWonBy, inherited } from '../../src/policy/layers.ts'
import { checkAllowed, limitsOf } from '../../src/policy/limits.ts'
import { applyChanges } from '../../src/policy/policy.ts'
import { layers, policy, route, SEEDED } from './arbitraries.ts'

test('each field comes from the nearest layer that sets it, and exactly that layer wins it', async () => {
  const property = fc.property(layers, (stack) => {
    const merged = Object.assign({}, ...stack.toReversed().map((layer) => layer.policy))
    for (const field of ['model', 'subagents', 'followParent', 'planMode', 'tiers'] as const) {
      expect(inherited(stack, field)?.value).toBe(merged[field])
      expect(stack.filter((layer) => fieldsWonBy(layer, stack).includes(field))).toEqual(
        stack.filter((layer) => field in layer.policy).slice(0, 1),
      )
    }
  })
  await fc.assert(property, SEEDED)
})

test('limits only narrow: a route passes them all exactly when it passes each layer, and a subagent gets no more than a root', async () => {
  const property = fc.property(layers, route, (stack, candidate) => {
    const passes = (some, subagent) => checkAllowed(limitsOf(some, subagent), candidate) === undefined
    expect(passes(stack, true)).toBe(stack.every((layer) => passes([layer], true)))
    expect(passes(stack, true) && !passes(stack, false)).toBe(false)
  })
  await fc.assert(property, SEEDED)
})

test('changes set and clear their own fields and no others', async () => {
  const property = fc.property(policy('global'), policy('global'), (before, set) => {
    const cleared = Object.fromEntries(Object.keys(set).map((field) => [field, null]))
    const others = Object.fromEntries(Object.entries(before).filter(([field]) => !(field in set)))
    expect(applyChanges(before, set)).toEqual({ ...before, ...set })
    expect(applyChanges(before, cleared)).toEqual(others)
  })
  await fc.assert(property, SEEDED)
})
