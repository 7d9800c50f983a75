import { QueryClient } from '@tanstack/react-query'
import type { ZodMiniType } from 'zod/mini'
import { api, type Method, type Request, resultOf, type Value } from '../policy/api.ts'
import { messageOf } from '../policy/errors.ts'
import type { Failure } from '../policy/failure.ts'
import type { ClientHost } from './host/index.ts'

const TIMEOUT_MS = 30_000

/** A named error, or `NO_REPLY`: the request may or may not have been carried out. */
export type Problem = Failure | { code: 'NO_REPLY'; message: string; outcome: 'uncertain'; cause?: undefined }

export type Reply<T> = { ok: true; value: T } | { ok: false; error: Problem }

const schemas: { [Name in Method]: { value: ZodMiniType<Value<Name>> } } = api

/** The service, as the browser reaches it. A reply that does not parse counts as none. */
export function connectRemote(host: ClientHost) {
  // DSH is on this machine, so being offline is no reason to wait. A failed load is shown, not retried behind the user's back.
  const queries = new QueryClient({ defaultOptions: { queries: { retry: false, networkMode: 'always', gcTime: 0 } } })

  async function call<Name extends Method>(method: Name, request: Request<Name>): Promise<Reply<Value<Name>>> {
    try {
      const reply = await host.call(method, request, AbortSignal.timeout(TIMEOUT_MS))
      const parsed = resultOf<ZodMiniType<Value<Name>>>(schemas[method].value).safeParse(reply)
      if (!parsed.success) throw new Error(`The reply to ${method} was not understood. Reload the page.`)
      return parsed.data
    } catch (error) {
      // DSH's connection fails in many ways, and each means the same here.
      return { ok: false, error: { code: 'NO_REPLY', message: messageOf(error), outcome: 'uncertain' } }
    }
  }

  /** Has everything on screen load again. Resolves once the policy that it shows is current. */
  async function invalidate(): Promise<void> {
    const showsPolicy = ({ queryKey: [method] }: { queryKey: readonly unknown[] }) =>
      method === 'view' || method === 'explain'
    void queries.invalidateQueries({ predicate: (query) => !showsPolicy(query) })
    await queries.invalidateQueries({ predicate: showsPolicy })
  }

  return { call, queries, invalidate }
}

export type Remote = ReturnType<typeof connectRemote>
