import type { ZodMiniType } from 'zod/mini'
import {
  api,
  type Method,
  methodNames,
  type ModelPolicy,
  type Request,
  type Result,
  type Value,
} from '../../policy/api.ts'
import { failureOf } from '../../policy/errors.ts'
import { parseInput } from '../../policy/input.ts'
import type { Methods } from './methods.ts'

/** Validates each request, and turns each reply and error into plain JSON. */
export function serve(methods: Methods): ModelPolicy {
  const schemas: { [Name in Method]: { request: ZodMiniType<Request<Name>> } } = api
  function served<Name extends Method>(name: Name): (request: unknown) => Promise<Result<Value<Name>>> {
    // DSH's gateway takes the argument's wire name from this parameter's.
    return async function (request) {
      try {
        const value = await methods[name](parseInput(schemas[name].request, request))
        // The gateway refuses a reply that has an `undefined` anywhere in it.
        // oxlint-disable-next-line typescript/no-unsafe-assignment -- a copy of `value`
        return { ok: true, value: JSON.parse(JSON.stringify(value)) }
      } catch (error) {
        const failure = failureOf(error)
        return { ok: false, error: name === 'create' ? { outcome: 'not-created', ...failure } : failure }
      }
    }
  }
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- each name is paired with its own method
  return Object.fromEntries(methodNames.map((name) => [name, served(name)])) as ModelPolicy
}
