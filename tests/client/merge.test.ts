import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { merge } from '../../src/client/drafts/merge.ts'
import { Policy } from '../../src/policy/policy.ts'
import { route, TIERS } from '../harness/models.ts'
import { check, policy as anyPolicy, route as anyRoute, tiers } from '../policy/arbitraries.ts'

const policy = anyPolicy('global')
const side = fc.constantFrom('mine', 'theirs')

test('with one side unchanged, or both the same, there is no clash and nothing is lost', () =>
  check(policy, policy, side, (base, edited, winner) => {
    for (const [mine, theirs] of [
      [edited, base],
      [base, edited],
      [edited, edited],
    ])
      expect(merge({ base, mine, theirs }, winner)).toEqual({ policy: edited, clashes: [] })
  }))

test('a merge is a valid policy, is the same from either side, and the winner matters only where edits clash', () =>
  check(policy, policy, policy, (base, mine, theirs) => {
    const [kept, yielded] = ['mine', 'theirs'].map((winner) => merge({ base, mine, theirs }, winner))
    const mirrored = merge({ base, mine: theirs, theirs: mine }, 'theirs')
    expect(Policy.safeParse(kept.policy).success).toBe(true)
    for (const field of Object.keys({ ...mine, ...theirs })) {
      const unordered = ({ policy: { [field]: value } }) =>
        Array.isArray(value) ? value.map((entry) => JSON.stringify(entry)).toSorted() : value
      expect(unordered(mirrored)).toEqual(unordered(kept))
      if (![kept, yielded].some(({ clashes }) => clashes.some((clash) => clash.field === field)))
        expect(yielded.policy[field]).toEqual(kept.policy[field])
    }
  }))

test('a merge never lifts a limit that both sides have', () =>
  check(policy, policy, policy, side, (base, mine, theirs, winner) => {
    fc.pre(mine.allow !== undefined && theirs.allow !== undefined)
    const { allow } = merge({ base, mine, theirs }, winner).policy
    expect([...mine.allow, ...theirs.allow]).toEqual(expect.arrayContaining(allow))
    expect(allow).not.toEqual([])
  }))

test('edits of different tiers both survive, in a workspace that inherited them too', () =>
  check(tiers, anyRoute, anyRoute, fc.boolean(), (start, one, other, inherits) => {
    const versions = {
      base: inherits ? {} : { tiers: start },
      mine: { tiers: { ...start, light: [one] } },
      theirs: { tiers: { ...start, strong: [other] } },
    }
    const above = [{ scope: { kind: 'global' }, revision: 1, policy: { tiers: start } }]
    expect(merge(versions, 'mine', above)).toEqual({
      policy: { tiers: { ...start, light: [one], strong: [other] } },
      clashes: [],
    })
  }))

test('entries of a list merge one by one, but two removals that would leave no limit clash', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((provider) => ({ provider }))
  const allow = (base, mine, theirs) =>
    merge({ base: { allow: base }, mine: { allow: mine }, theirs: { allow: theirs } }, 'mine')
  expect(allow([a, b], [a], [a, b, c])).toEqual({ policy: { allow: [a, c] }, clashes: [] })
  expect(allow([a, b], [a], [b])).toEqual({
    policy: { allow: [a] },
    clashes: [{ field: 'allow', mine: [a], theirs: [b] }],
  })
  expect(allow(undefined, [a], [b]).clashes).toHaveLength(1)
})

test('a clash names the tier', () => {
  const withLight = (text) => ({ tiers: { ...TIERS, light: [route(text)] } })
  expect(merge({ base: { tiers: TIERS }, mine: withLight('p/a'), theirs: withLight('p/b') }, 'theirs')).toEqual({
    policy: withLight('p/b'),
    clashes: [{ field: 'tiers', part: 'light', mine: [route('p/a')], theirs: [route('p/b')] }],
  })
})
