import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { encode } from '../../src/db/formats/index.ts'
import { capture } from '../../src/policy/capture.ts'
import { checkListed } from '../../src/policy/catalog.ts'
import { decide, firstBinding } from '../../src/policy/decide.ts'
import { inherited } from '../../src/policy/layers.ts'
import { checkAllowed, limitsOf } from '../../src/policy/limits.ts'
import { routesIn } from '../../src/policy/policy.ts'
import { rebindPolicy, rebindSession } from '../../src/policy/rebind.ts'
import { auto, catalog, check, key, layers, policy, root, route, tiers, turn } from './arbitraries.ts'

const only = (fields) => [{ scope: { kind: 'global' }, revision: 1, policy: fields }]

/** A subagent that was bound under `stack`, while its parent was on `parentRoute`. */
function subagent(stack, parentRoute, parent?, id = 'child') {
  const state = {
    key: key(id),
    layers: stack,
    lineage: { parent: key('root'), root: key('root') },
    parent: () => parent,
  }
  return { ...state, binding: firstBinding(state, capture({ layers: stack, catalog, parentRoute }), catalog) }
}

test('a root takes the first rule that matches: plan, own choice, default, host', () =>
  check(root, turn, (session, said) => {
    const input = { ...said, added: { tokens: 0, hasImages: false } }
    const plan = inherited(session.layers, 'planMode')?.value
    const since = session.planningSince()
    const fallback = session.blank && inherited(session.layers.slice(1), 'model')?.value
    const [source, selection] = [
      ['plan', plan !== 'off' && since !== undefined && !(session.choice?.at >= since) && plan],
      ['own', session.choice?.selection],
      [fallback?.auto ? 'auto' : 'default', fallback],
      ['host', session.hostRoute],
    ].find(([, value]) => value)!
    expect(decide(session, catalog, input).binding).toMatchObject({
      source,
      ...(!selection.auto && { route: selection }),
    })
  }))

test('no turn runs outside the limits, and none that we hold runs on a route that the catalog lacks', () =>
  check(root, route, turn, (session, parentRoute, input) => {
    const listed = { ...parentRoute, model: 'a' }
    for (const state of [session, subagent(session.layers, listed, session)]) {
      const { binding, decision } = decide(state, catalog, input)
      expect(encode('binding', binding)).toBeDefined()
      if (decision.error) continue
      expect(checkAllowed(limitsOf(state.layers, 'lineage' in state), binding.route!)).toBeUndefined()
      if (!decision.routedByHost) expect(checkListed(catalog, binding.route!)).toBeUndefined()
    }
  }))

test('deciding again from the result changes no route', () =>
  check(root, turn, (session, input) => {
    const calm = { ...input, toolFailures: 0 }
    const { binding } = decide(session, catalog, calm)
    expect(decide({ ...session, binding, blank: false }, catalog, calm).binding.route).toEqual(binding.route)
  }))

test('no policy edit but followParent moves a subagent that is bound to a route', () =>
  check(layers, layers, route, root, turn, (before, after, parentRoute, parent, input) => {
    const child = subagent(before, parentRoute, parent)
    fc.pre(
      child.binding.source !== 'auto' &&
        (child.binding.source === 'policy' || !inherited(after, 'followParent')?.value),
    )
    expect(decide({ ...child, layers: after }, catalog, input).binding).toEqual(child.binding)
  }))

test('a follower takes the selection at the top of any chain, and keeps it once following ends', () =>
  check(route, route, fc.integer({ min: 1, max: 6 }), (bound, picked, depth) => {
    let session = {
      key: key('root'),
      layers: [],
      hostRoute: bound,
      choice: { selection: picked, at: 1, native: true },
      parent: () => undefined,
    }
    for (let level = 0; level < depth; level++)
      session = subagent(only({ followParent: true }), bound, session, `level-${level}`)
    const { binding } = decide(session, catalog)
    expect(binding).toMatchObject({ route: picked, source: 'follow' })
    expect(decide({ ...session, binding, layers: [] }, catalog).binding.route).toEqual(picked)
  }))

test('a cycle and a missing parent are named', () => {
  const orphan = subagent(only({ followParent: true }), { provider: 'p', model: 'a' })
  const looped = { ...orphan, parent: () => looped }
  expect(() => decide(orphan, catalog)).toThrow(expect.toSatisfy((error) => error.is('PARENT_UNAVAILABLE')))
  expect(() => decide(looped, catalog)).toThrow(expect.toSatisfy((error) => error.is('LINEAGE_INVALID')))
})

test('Auto finds a route whenever one is eligible, and one that fits whenever one does', () =>
  check(layers, tiers, auto, turn, (stack, lists, selection, input) => {
    const session = {
      key: key('root'),
      layers: [...only({ tiers: lists }), ...stack],
      choice: { selection, at: 1 },
      hostRoute: lists.light[0],
    }
    const eligible = Object.values(lists)
      .flat()
      .filter(
        (candidate) =>
          candidate.model !== 'gone' &&
          !checkAllowed(limitsOf(stack, false), candidate) &&
          (candidate.model === 'b' || !input.hasImages),
      )
    const windowOf = ({ model }) => (model === 'a' ? 1000 : 5000)
    const { binding, decision } = decide(session, catalog, input)
    const refusal = decision.error
    expect(refusal?.code).toBe(eligible.length === 0 ? 'MODEL_POLICY_NO_ELIGIBLE_MODEL' : undefined)
    if (refusal) return
    expect(eligible).toContainEqual(binding.route)
    expect(windowOf(binding.route)).toBeGreaterThanOrEqual(Math.min(input.tokens, Math.max(...eligible.map(windowOf))))
  }))

test('Auto stays on the route in use when its tier has it', () => {
  const [first, second] = ['p', 'q'].map((provider) => ({ provider, model: 'a', reasoningEffort: 'low' }))
  const layersWith = (standard) => only({ tiers: { light: [], standard, strong: [] } })
  const session = { key: key('root'), hostRoute: first, choice: { selection: { auto: 'balance' }, at: 1 } }
  const { binding } = decide({ ...session, layers: layersWith([second]) }, catalog)
  expect(decide({ ...session, layers: layersWith([first, second]) }, catalog).binding.route).toEqual(first)
  expect(decide({ ...session, binding, layers: layersWith([first, second]) }, catalog).binding.route).toEqual(second)
})

test('rebind leaves nothing on the old provider, and doing it again changes nothing', () =>
  check(policy('global'), route, turn, (saved, parentRoute, input) => {
    const move = { from: { provider: 'p' }, to: { provider: 'q', model: 'a', reasoningEffort: 'low' } }
    const moved = { ...saved, ...rebindPolicy(saved, move) }
    expect(routesIn(moved).filter((found) => found.route.provider === 'p')).toEqual([])
    expect(rebindPolicy(moved, move)).toEqual({})

    const child = subagent(only({ ...saved, followParent: false }), parentRoute)
    const binding = rebindSession(child.binding, move) ?? child.binding
    expect(decide({ ...child, binding, layers: [] }, catalog, input).binding.route?.provider).not.toBe('p')
    expect(rebindSession(binding, move)).toBeUndefined()
  }))
