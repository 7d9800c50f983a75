import type { ZodMiniType } from 'zod/mini'
import { api, type Method, type Request, resultOf, type Value } from '../policy/api.ts'
import { type Failure, messageOf } from '../policy/errors.ts'
import type { ClientHost } from './host/index.ts'

const TIMEOUT_MS = 30_000

/** A named error, or `NO_REPLY`: the request may or may not have been carried out. */
export type Problem = Failure | { code: 'NO_REPLY'; message: string; outcome: 'uncertain' }

export type Reply<T> = { ok: true; value: T } | { ok: false; error: Problem }

const schemas: { [Name in Method]: { value: ZodMiniType<Value<Name>> } } = api

/** The service, as the browser reaches it. A reply that does not parse counts as none. */
export function connectRemote(host: ClientHost) {
  const listeners = new Set<() => void>()

  async function call<Name extends Method>(method: Name, request: Request<Name>): Promise<Reply<Value<Name>>> {
    try {
      const reply = await host.call(method, request, AbortSignal.timeout(TIMEOUT_MS))
      const parsed = resultOf<ZodMiniType<Value<Name>>>(schemas[method].value).safeParse(reply)
      if (!parsed.success) throw new Error(`The reply to ${method} was not understood. Reload the page.`)
      return parsed.data
    } catch (error) {
      return { ok: false, error: { code: 'NO_REPLY', message: messageOf(error), outcome: 'uncertain' } }
    }
  }

  return {
    call,
    /** Has everything on screen load again. */
    invalidate: () => listeners.forEach((listener) => listener()),
    onInvalidate(listener: () => void): () => void {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}

export type Remote = ReturnType<typeof connectRemote>
