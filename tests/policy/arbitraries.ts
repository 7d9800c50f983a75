import * as fc from 'fast-check'
import { fitsScope } from '../../src/policy/fields.ts'

export const SEEDED = { seed: 20_270_102, numRuns: 300 }

/** Asserts a property of some arbitraries. */
export const check = (...parts) => fc.assert(fc.property(...parts), SEEDED)

const efforts = ['low', 'high'].map((id) => ({ id, name: id }))
const listed = (id: string, contextWindow: number, acceptsImages: boolean) => ({
  id,
  name: id,
  efforts,
  defaultEffort: 'low',
  contextWindow,
  acceptsImages,
})

/** Lists `a` and `b` of both providers; `gone` is in no catalog. */
export const catalog = ['p', 'q'].map((id) => ({
  id,
  name: id,
  models: [listed('a', 1000, false), listed('b', 5000, true)],
}))

const provider = fc.constantFrom('p', 'q')
const model = fc.constantFrom('a', 'b', 'a', 'b', 'gone')
const plain = { noNullPrototype: true }

export const route = fc.record({ provider, model, reasoningEffort: fc.constantFrom('low', 'high') }, plain)
export const auto = fc.record({ auto: fc.constantFrom('efficiency', 'balance', 'intelligence') }, plain)
const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 })
export const tiers = fc.record({ light: some(route), standard: some(route), strong: some(route) }, plain)
const allowList = some(
  fc.record({ provider, model, efforts: fc.constant(['low']) }, { ...plain, requiredKeys: ['provider'] }),
)

export const values = {
  model: fc.oneof(route, auto),
  subagents: fc.oneof(route, auto, fc.constant('inherit')),
  followParent: fc.boolean(),
  planMode: fc.oneof(route, fc.constant('off')),
  tiers,
  allow: allowList,
  allowSubagents: allowList,
}

export const policy = (kind: string) =>
  fc.record(Object.fromEntries(Object.entries(values).filter(([field]) => fitsScope(field, kind))), {
    ...plain,
    requiredKeys: [],
  })

const layer = (scope) => fc.record({ scope: fc.constant(scope), revision: fc.constant(1), policy: policy(scope.kind) })

export const layers = fc.tuple(
  layer({ kind: 'session', sessionId: 's' }),
  layer({ kind: 'workspace', path: '/a/b' }),
  layer({ kind: 'workspace', path: '/a' }),
  layer({ kind: 'global' }),
)

export const message = fc.record({
  text: fc.constantFrom('', 'thanks', 'Implement the feature', 'Prove it', '继续'),
  hasImages: fc.boolean(),
  tokens: fc.nat(6000),
})

export const turn = fc.tuple(message, fc.nat(4)).map(([said, toolFailures]) => ({ ...said, toolFailures, added: said }))

export const key = (id: string) => ({ id, createdAt: 1, workspace: '/a/b' })

export const root = fc
  .record({
    layers,
    hostRoute: route,
    blank: fc.boolean(),
    choice: fc.option(fc.record({ selection: route, at: fc.nat(9), native: fc.boolean() }), { nil: undefined }),
    since: fc.option(fc.nat(9), { nil: undefined }),
  })
  .map(({ since, ...state }) => ({ ...state, key: key('root'), planningSince: () => since, parent: () => undefined }))
