import { setTimeout as sleep } from 'node:timers/promises'
import { believable } from '../../policy/cost.ts'
import { sameValue } from '../../policy/input.ts'
import { isRoute, type Route, routeOf, sameModel } from '../../policy/route.ts'
import { LiveAgent } from './agent.ts'
import type { CallEnding, Hooks, ModelCall } from './contract.ts'
import type { hostSessions } from './directory.ts'
import type { CallOptions, Chunk, Stream } from './dsh.ts'
import type { HostExports } from './exports.ts'
import { hasImages, textIn } from './history.ts'
import { keepPlace } from './keep-place.ts'
import { need, turnError } from './link.ts'
import { mishapOf } from './mishaps.ts'
import type { HostParts } from './parts.ts'
import { changesFor, isDeepSeek, isStrict } from './rewrite.ts'
import type { StoredSession } from './stored-session.ts'

/** How often a call that waits for a budget asks again. */
const WAIT_MS = 15

/** The call that `agent/request` led to, or the same one again, as a failover plugin sends it. */
function isTurnCall(agent: LiveAgent, options: CallOptions, { isAgentLoopRequest }: HostExports): boolean {
  const { signal, system, messages } = options
  const first = { system, last: messages.at(-1)?.id }
  // That event is deprecated, and is missed if we load just after it. The loop also marks its own calls.
  if (agent.router.turn && isAgentLoopRequest?.(options)) agent.request = { signal, first }
  const { request } = agent
  return request !== undefined && request.signal === signal && sameValue((request.first ??= first), first)
}

/** The tools of the latest call, which are as a rule those of the next. */
let lastTools = { names: '', text: '' }

function promptTokens(session: StoredSession, { system = '', tools = [], messages }: CallOptions): number {
  const names = tools.map(({ name }) => name).join()
  if (names !== lastTools.names) lastTools = { names, text: JSON.stringify(tools) }
  const content = [system, lastTools.text].map((text) => ({ type: 'text', text }))
  return session.estimate([{ content, source: { kind: 'system' } }, ...messages])
}

function summaryOf(session: StoredSession, options: CallOptions): ModelCall['summary'] {
  const load = {
    tokens: promptTokens(session, options),
    hasImages: options.messages.some(({ content }) => hasImages(content)),
  }
  return { load, answeredBy: session.history.answeredBy }
}

/** Until late 0.2.1, DSH's review of a tool call names neither its purpose nor its session. */
const isUnnamedReview = ({ sessionId, messages: [first] }: CallOptions) =>
  sessionId === undefined && textIn(first?.content ?? []).includes('\n\nPENDING_ACTION\n\n')

/** Nothing marks such a summary but its place: before a step's request on another model, or after one that was rejected. */
function isForSwitch({ history }: StoredSession, agent: LiveAgent | undefined, route: Route): boolean {
  const { lastRequest, lastAnswer, inStep } = history
  if (lastAnswer?.own && sameModel(route, lastAnswer.route) && !sameModel(route, lastRequest?.route)) return true
  return inStep && agent?.switching().from !== undefined && !sameModel(lastRequest?.route, agent.step?.decision.route)
}

function describe(session: StoredSession, options: CallOptions, exports: HostExports): ModelCall {
  const agent = session instanceof LiveAgent ? session : undefined
  const route = routeOf(options)
  if (options.purpose === undefined && agent && isTurnCall(agent, options, exports)) return { route, purpose: 'turn' }
  const { purpose = isUnnamedReview(options) ? 'auto-review' : 'other' } = options
  // Left to itself, DSH uses the route of the last request, or on later releases of the last answer.
  const { lastRequest, lastAnswer } = session.history
  const configured = ![lastRequest?.route ?? agent?.raw.options, lastAnswer?.route].some(
    (usual) => isRoute(usual) && sameModel(route, usual),
  )
  if (purpose === 'session-title') {
    // Later releases name a title's effort, and their adapter sends that.
    const forcedEffort = (sent: Route) => (isDeepSeek(sent) && !route.reasoningEffort ? 'off' : undefined)
    return { route, purpose: 'title', configured, forcedEffort }
  }
  if (purpose !== 'compaction') return { route, purpose, configured }
  return {
    route,
    purpose: 'compaction',
    configured: configured || Boolean(session.service('compaction')?.config?.summarizationProvider),
    summary: summaryOf(session, options),
    forSwitch: isForSwitch(session, agent, route),
  }
}

const portable = ({ replayState: _own, ...chunk }: Chunk): Chunk => chunk

/** How a call goes on. `misfiled` means that it is on another model than DSH will log. */
interface Sending {
  open: () => Stream
  end?: (ending: CallEnding) => void
  misfiled?: boolean
}

/** Passes every chunk straight on, and reports how the stream ended. */
async function* watch(admit: () => Promise<Sending>): Stream {
  const { open, end, misfiled } = await admit()
  const ending: CallEnding = { outcome: 'aborted' }
  try {
    for await (const chunk of open()) {
      if (chunk.type === 'usage') ending.usage = believable(chunk.usage)
      if (chunk.type === 'finish') {
        const kind = chunk.reason?.kind
        ending.outcome = kind === 'error' || kind === 'aborted' ? kind : 'ok'
        ending.errorCode = chunk.reason?.failure?.code
        ending.mishap = chunk.reason?.failure && mishapOf(chunk.reason.failure)
        // A plugin above may answer this chunk with a call of its own.
        end?.(ending)
      }
      // DSH logs a turn's answer under the route that it asked for, which could not replay another's state.
      yield misfiled ? portable(chunk) : chunk
    }
  } catch (error) {
    ending.outcome = 'error'
    throw error
  } finally {
    end?.(ending)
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
  let loaded = true
  ctx.effect(() => () => (loaded = false))

  async function admit(sessionId: string, options: CallOptions, next: () => Stream): Promise<Sending> {
    const session = agents.byId(sessionId) ?? (await sessions.find(sessionId))
    if (!session) return { open: next }
    if (!catalog.current) await catalog.load()
    let tokens: number | undefined
    const call = {
      ...describe(session, options, link.exports),
      strict: isStrict(options),
      promptTokens: () => (tokens ??= promptTokens(session, options)),
    }
    // A plugin beneath us may replace a turn's stream with another call's. That one's result is its own alone.
    const agent = session instanceof LiveAgent ? session : undefined
    const request = call.purpose === 'turn' ? agent?.request : undefined
    if (request) agent?.unlogged.clear()
    request?.end?.({ outcome: 'error', errorCode: 'REPLACED' })

    const ask = () => (agent ? agent.router.admitCall(call) : hooks.storedSessionCall(session, call))
    let admitted = ask()
    while (!admitted) {
      await sleep(WAIT_MS, undefined, { signal: options.signal })
      // Once we have unloaded, whatever listens by then decides.
      if (!loaded) return { open: () => need(ctx, 'llm').stream(options) }
      admitted = ask()
    }
    const { decision, end: report } = admitted
    if (decision.error && agent?.step) agent.step.refused = true
    if (decision.error) throw turnError(link, decision.error)

    let ended = false
    const end = (ending: CallEnding) => {
      if (!ended) report(ending)
      ended = true
    }
    if (request) request.end = end
    const changes = changesFor(
      options,
      admitted,
      catalog.current,
      request ? agent?.raw.options.maxTokens : options.maxTokens,
    )
    if (!changes) return { open: next, end }
    // Compaction reads its options back to record who wrote the summary, so they are changed in place if they can be.
    const inPlace = call.purpose === 'compaction' && !Object.isFrozen(options)
    const target = Object.assign(inPlace ? options : { ...options }, changes)
    for (const [name, value] of Object.entries(changes)) if (value === undefined) Reflect.deleteProperty(target, name)
    if (inPlace) return { open: next, end }
    redirected.add(target)
    return { open: () => need(ctx, 'llm').stream(target), end, misfiled: !sameModel(target, options) }
  }

  // The gate stays the last listener, so that it sees each call as it is sent, and each failure as it happens.
  keepPlace(ctx, 'llm/stream', () =>
    ctx.on('llm/stream', (options, next) => {
      const sessionId = options.sessionId ?? ctx.get('agents')?.currentInitiator?.()?.id
      return sessionId === undefined || redirected.delete(options)
        ? next()
        : watch(() => admit(sessionId, options, next))
    }),
  )
}
