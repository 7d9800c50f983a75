import { complete } from '../../policy/catalog.ts'
import { believable } from '../../policy/cost.ts'
import { sameValue } from '../../policy/input.ts'
import { isRoute, routeOf, sameModel, sameRoute } from '../../policy/route.ts'
import { LiveAgent } from './agent.ts'
import type { CallEnding, Hooks, ModelCall } from './contract.ts'
import type { hostSessions } from './directory.ts'
import type { CallOptions, Stream } from './dsh.ts'
import type { HostExports } from './exports.ts'
import { hasImages } from './history.ts'
import { need, turnError } from './link.ts'
import type { HostParts } from './parts.ts'
import type { StoredSession } from './stored-session.ts'

/** The call that `agent/request` led to, or the same one again, as a failover plugin sends it. */
function isTurnCall(agent: LiveAgent, options: CallOptions, { isAgentLoopRequest }: HostExports): boolean {
  const { signal, system, messages } = options
  const first = { system, last: messages.at(-1)?.id }
  // That event is deprecated, and is missed if we load just after it. The loop also marks its own calls.
  if (agent.router.turn && isAgentLoopRequest?.(options)) agent.request = { signal, first }
  const { request } = agent
  return request !== undefined && request.signal === signal && sameValue((request.first ??= first), first)
}

function summaryOf(session: StoredSession, { system = '', messages }: CallOptions): ModelCall['summary'] {
  const parts = [{ content: [{ type: 'text', text: system }], source: { kind: 'system' } }, ...messages]
  const tokens = parts.reduce((sum, message) => sum + session.estimate(message), 0)
  const load = { tokens, hasImages: messages.some(({ content }) => hasImages(content)) }
  return { load, answeredBy: session.history.answeredBy }
}

function describe(session: StoredSession, options: CallOptions, exports: HostExports): ModelCall {
  const agent = session instanceof LiveAgent ? session : undefined
  const route = routeOf(options)
  if (options.purpose === undefined)
    return { route, purpose: agent && isTurnCall(agent, options, exports) ? 'turn' : 'other' }
  // Left to itself, DSH uses the route of the last request, or on later releases of the last answer.
  const { lastRequest, lastAnswer, inStep } = session.history
  const configured = ![lastRequest?.route ?? agent?.raw.options, lastAnswer?.route].some(
    (usual) => isRoute(usual) && sameModel(route, usual),
  )
  if (options.purpose === 'session-title') {
    const forcedEffort = route.provider === 'deepseek-official' ? (route.reasoningEffort ?? 'off') : undefined
    return { route, purpose: 'title', configured, forcedEffort }
  }
  if (options.purpose !== 'compaction') return { route, purpose: options.purpose }
  return {
    route,
    purpose: 'compaction',
    configured: configured || Boolean(session.service('compaction')?.config?.summarizationProvider),
    summary: summaryOf(session, options),
    // Nothing marks it but its place: inside a step, and bound for another model than the step's.
    beforeSwitch:
      inStep && agent?.switching() !== undefined && !sameModel(lastRequest?.route, agent.step?.decision.route),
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
    const call = describe(session, options, link.exports)
    // A plugin beneath us may replace a turn's stream with another call's. That one's result is its own alone.
    const agent = session instanceof LiveAgent ? session : undefined
    const request = call.purpose === 'turn' ? agent?.request : undefined
    if (request) agent?.unlogged.clear()
    request?.end?.({ outcome: 'error', errorCode: 'REPLACED' })
    const admission = agent?.router.admitCall(call) ?? hooks.storedSessionCall(session, call)
    const { route = call.route, error } = admission.decision
    if (error && agent?.step) agent.step.refused = true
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
