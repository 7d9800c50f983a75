import { expect, test } from 'vitest'
import { firstUsable } from '../../src/policy/checks.ts'
import { failureOf, policyError, unlessFails } from '../../src/policy/errors.ts'
import { route } from '../harness/models.ts'
import { catalog } from './arbitraries.ts'

test('each route is passed over once, for the first check that it fails', () => {
  const limits = [{ field: 'allow', origin: { kind: 'global' }, allowed: [{ provider: 'p' }] }]
  const wanted = ['q/gone', 'q/b', 'q/b', 'p/a', 'p/b'].map(route)
  const attempt = (load) => firstUsable(wanted, { catalog, limits, load })
  const whys = (load) => attempt(load).passedOver.map(({ why }) => why)

  expect(attempt(undefined).route).toEqual(route('p/a'))
  expect(attempt({ tokens: 1, hasImages: true }).route).toEqual(route('p/b'))
  expect(whys({ tokens: 5001, hasImages: true })).toEqual(['unavailable', 'not-allowed', 'no-images', 'too-small'])
  expect(attempt({ tokens: 5001, hasImages: true }).route).toBeUndefined()
})

test('a bug is never taken for an expected failure', () => {
  const throwing = (error) => () => {
    throw error
  }
  expect(unlessFails(['STORE_TOO_NEW'], throwing(policyError('STORE_TOO_NEW', '')))).toBeUndefined()
  expect(() => unlessFails(['STORE_TOO_NEW'], throwing(new TypeError('a bug')))).toThrow(TypeError)
  expect(failureOf(new TypeError('a bug'))).toEqual({
    code: 'MODEL_POLICY_INTERNAL',
    message: expect.stringMatching(/TypeError: a bug \(at .*checks\.test\.ts/),
  })
})
