import { complete } from '../../policy/catalog.ts'
import { believable } from '../../policy/cost.ts'
import { isRoute, routeOf, sameModel, sameRoute } from '../../policy/route.ts'
import { LiveAgent, type StoredSession } from './agent.ts'
import type { CallEnding, Hooks, ModelCall } from './contract.ts'
import type { hostSessions } from './directory.ts'
import type { CallOptions, Stream } from './dsh.ts'
import { hasImages } from './history.ts'
import { need, turnError } from './link.ts'
import type { HostParts } from './parts.ts'

/** The call that `agent/request` led to, or the same one again, as a failover plugin sends it. */
function isTurnCall({ request }: LiveAgent, { signal, system, messages }: CallOptions): boolean {
  if (!request || request.signal !== signal) return false
  request.first ??= { system, last: messages.at(-1)?.id }
  return request.first.system === system && request.first.last === messages.at(-1)?.id
}

function summaryOf(session: StoredSession, { system = '', messages }: CallOptions): ModelCall['summary'] {
  const parts = [{ content: [{ type: 'text', text: system }], source: { kind: 'system' } }, ...messages]
  const tokens = parts.reduce((sum, message) => sum + session.estimate(message), 0)
  const load = { tokens, hasImages: messages.some(({ content }) => hasImages(content)) }
  return { load, answeredBy: session.history.answeredBy }
}

function describe(session: StoredSession, options: CallOptions): ModelCall {
  const agent = session instanceof LiveAgent ? session : undefined
  const route = routeOf(options)
  if (options.purpose === undefined) {
    return { route, purpose: agent && isTurnCall(agent, options) ? 'turn' : 'other' }
  }
  const purpose = options.purpose === 'session-title' ? 'title' : options.purpose
  const usual = session.history.lastRequest?.route ?? agent?.raw.options
  const configured =
    !(isRoute(usual) && sameModel(route, usual)) ||
    (purpose === 'compaction' && Boolean(agent?.service('compaction')?.config?.summarizationProvider))
  const forcedEffort = purpose === 'title' && route.provider === 'deepseek-official' ? 'off' : undefined
  return {
    route,
    purpose,
    configured,
    forcedEffort,
    summary: purpose === 'compaction' ? summaryOf(session, options) : undefined,
  }
}

/** Passes every chunk straight on, and reports how the stream ended. */
async function* watch(open: () => Stream, end: (ending: CallEnding) => void): Stream {
  const ending: CallEnding = { outcome: 'aborted' }
  try {
    for await (const chunk of open()) {
      if (chunk.type === 'usage') ending.usage = believable(chunk.usage)
      if (chunk.type === 'finish') {
        const kind = chunk.reason?.kind
        ending.outcome = kind === 'error' || kind === 'aborted' ? kind : 'ok'
        ending.errorCode = chunk.reason?.failure?.code
      }
      yield chunk
    }
  } catch (error) {
    ending.outcome = 'error'
    throw error
  } finally {
    end(ending)
  }
}

/** Shows the service every model call that belongs to a session, just before it is made. */
export function watchCalls(
  { link, agents, catalog }: HostParts,
  sessions: ReturnType<typeof hostSessions>,
  hooks: Hooks,
): void {
  const { ctx } = link
  const redirected = new WeakSet<CallOptions>()

  async function* admit(sessionId: string, options: CallOptions, next: () => Stream): Stream {
    const session = agents.byId(sessionId) ?? (await sessions.find(sessionId))
    if (!session) return yield* next()
    if (!catalog.current) await catalog.load()
    const call = describe(session, options)
    // A plugin beneath us may replace a turn's stream with another call's. That one's result is its own alone.
    const request = call.purpose === 'turn' && session instanceof LiveAgent ? session.request : undefined
    request?.end?.({ outcome: 'error', errorCode: 'REPLACED' })
    const admission =
      session instanceof LiveAgent ? session.router.admitCall(call) : hooks.storedSessionCall(session, call)
    const { route = call.route, error } = admission.decision
    if (error) throw turnError(link, error)

    let ended = false
    const end = (ending: CallEnding) => {
      if (!ended) admission.end(ending)
      ended = true
    }
    if (request) request.end = end
    if (sameRoute(route, complete(catalog.current, call.route))) return yield* watch(next, end)
    // Compaction reads its options back to record who wrote the summary, so they are changed in place if they can be.
    const target = Object.isFrozen(options) ? { ...options } : options
    delete target.reasoningEffort
    redirected.add(Object.assign(target, routeOf(route)))
    return yield* watch(target === options ? next : () => need(ctx, 'llm').stream(target), end)
  }

  ctx.on('llm/stream', (options, next) => {
    const sessionId = options.sessionId ?? ctx.get('agents')?.currentInitiator?.()?.id
    return sessionId === undefined || redirected.delete(options) ? next() : admit(sessionId, options, next)
  })
}
