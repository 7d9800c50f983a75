import { keepPreviousData, skipToken, useQuery as useCached } from '@tanstack/react-query'
import type { Method, Request, Value } from '../../policy/api.ts'
import type { Problem } from '../remote.ts'
import { useApp } from './app.ts'

export interface Query<T> {
  /** The last answer to this very request. It stays through a refresh, even a failed one. */
  value?: T
  problem?: Problem
  reload: () => void
}

interface Options {
  /** Other tabs, processes and the CLI save without telling this page. */
  pollMs?: number
  /** While a changed request loads, go on showing the answer to the one before. */
  keepPrevious?: boolean
}

/** Loads a value and keeps it fresh. Nothing is asked while `request` is undefined. */
export function useQuery<Name extends Method>(
  method: Name,
  request: Request<Name> | undefined,
  { pollMs, keepPrevious }: Options = {},
): Query<Value<Name>> {
  const { remote } = useApp()
  async function load(asked: Request<Name>) {
    const reply = await remote.call(method, asked)
    if (reply.ok) return { value: reply.value }
    throw reply.error
  }
  const { data, error, refetch } = useCached<{ value: Value<Name> }, Problem>(
    {
      queryKey: [method, request],
      queryFn: request === undefined ? skipToken : () => load(request),
      refetchInterval: pollMs,
      placeholderData: keepPrevious ? keepPreviousData : undefined,
    },
    remote.queries,
  )
  return { value: request && data?.value, problem: error ?? undefined, reload: () => void refetch() }
}
