import { useEffect, useRef, useState } from 'react'
import type { Method, Request, Value } from '../../policy/api.ts'
import type { Problem } from '../remote.ts'
import { useApp } from './app.ts'

const SETTLE_MS = 100

export interface Query<T> {
  /** The last answer to this very request. It stays through a refresh, even a failed one. */
  value?: T
  problem?: Problem
  reload: () => void
}

interface Options {
  /** Other tabs, processes and the CLI save without telling this page. */
  pollMs?: number
  /** More reasons to load again. */
  watch?: (listener: () => void) => () => void
}

/** Loads a value and keeps it fresh. Nothing is asked while `request` is undefined. */
export function useQuery<Name extends Method>(
  method: Name,
  request: Request<Name> | undefined,
  { pollMs, watch }: Options = {},
): Query<Value<Name>> {
  const { remote } = useApp()
  const key = JSON.stringify(request)
  const [state, setState] = useState<{ key: string; value?: Value<Name>; problem?: Problem }>()
  const reload = useRef(() => {})

  useEffect(() => {
    if (request === undefined) return undefined
    let latest = 0
    let settling: number | undefined
    const load = async () => {
      const mine = ++latest
      const reply = await remote.call(method, request)
      if (mine !== latest) return
      setState((old) => {
        const kept = old?.key === key ? old : undefined
        if (!reply.ok) return { key, value: kept?.value, problem: reply.error }
        return !kept?.problem && JSON.stringify(kept?.value) === JSON.stringify(reply.value)
          ? kept
          : { key, value: reply.value }
      })
    }
    const soon = () => {
      settling ??= window.setTimeout(() => {
        settling = undefined
        if (!document.hidden) void load()
      }, SETTLE_MS)
    }
    reload.current = () => void load()
    reload.current()
    const poll = pollMs === undefined ? undefined : setInterval(soon, pollMs)
    const stops = [remote.onInvalidate(reload.current), watch?.(soon)]
    window.addEventListener('focus', soon)
    return () => {
      latest = -1
      clearTimeout(settling)
      clearInterval(poll)
      window.removeEventListener('focus', soon)
      for (const stop of stops) stop?.()
    }
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- `key` stands for the request and what watches it
  }, [remote, method, key, pollMs])

  return { ...(state?.key === key && { value: state.value, problem: state.problem }), reload: () => reload.current() }
}
