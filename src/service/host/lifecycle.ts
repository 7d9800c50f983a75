import { describeFailure, failureOf } from '../../policy/errors.ts'
import { isRoute, routeOf, sameModel } from '../../policy/route.ts'
import type { LiveAgent } from './agent.ts'
import type { Session, SessionEvent } from './dsh.ts'
import { defaultRoute, hasPage, warn, withCodeInMessage } from './link.ts'
import type { HostParts } from './parts.ts'
import { returnDroppedMessages } from './refusals.ts'
import { runWatcher } from './run.ts'
import { beforeStep } from './steps.ts'

/** Tells the service when agents come and go, and what their logs record. */
export function followLifecycle(parts: HostParts): void {
  const { link, agents, catalog, picker } = parts
  const { ctx } = link
  const watchRun = runWatcher((agent) => beforeStep(parts, agent))

  /** A root always opens, so that its history can be read. Its turns say what is wrong. */
  function admit(agent: LiveAgent, mayRefuse = agent.parentId !== undefined): void {
    try {
      agents.spawns.born()
      agent.router.admit()
    } catch (error) {
      if (mayRefuse) throw withCodeInMessage(error)
      warn(link, `Session ${agent.key.id} cannot run: ${describeFailure(failureOf(error))}`)
    }
  }

  /** A headless run or the SDK selects its default for a session that it resumes. Nobody picked that. Only `agent.model` logs it. */
  function noteResume(agent: LiveAgent): void {
    const [{ lastSelection }, { session, model, options }, usual] = [agent.history, agent.raw, defaultRoute(link)]
    const fresh = lastSelection && lastSelection.seq >= (session.firstLiveSeq ?? Infinity)
    if (fresh && agents.isFilledIn(lastSelection.route)) {
      agent.resumedWith = lastSelection
      agent.router.selectionLogged(lastSelection.seq)
    } else if (usual && !model && !agent.stuckOn && !hasPage(link) && isRoute(options) && sameModel(options, usual)) {
      agent.resumedWith = { route: usual, seq: session.seq - 1 }
    }
  }

  const startTurn = ({ router, history }: LiveAgent) =>
    router.on({ type: 'started', toolFailures: history.toolFailures })

  ctx.on('agent/created', ({ agent: raw, source }) => {
    const agent = agents.created(raw, source)
    if (source === undefined) return admit(agent)
    // A host that names the source also waits for us, and has no `agent/session-start`.
    return Promise.all([catalog.load(), agent.loadHistory()]).then(() => {
      if (source === 'resume') noteResume(agent)
      admit(agent)
      // DSH holds the agent for as long as it is being created, so a preset can be set only after that.
      void agent.router
        .refresh()
        .then(() => raw.whenIdle())
        .then(() => agent.router.prompted())
    })
  })
  ctx.on('agent/session-start', ({ agent }) => void agents.of(agent).router.refresh())
  ctx.on('agent/disposed', ({ agent }) => agents.forget(agent))
  ctx.on('agent/inbox/inserted', ({ agent }) => agents.of(agent).router.prompted())

  function logged(session: Session, event: SessionEvent): void {
    const agent = agents.ofSession(session)
    if (!agent) return
    agent.logged(event)
    watchRun(agent, event)
    switch (event.type) {
      case 'turn/start':
        return startTurn(agent)
      case 'turn/end':
        if (event.data.reason.kind === 'error') returnDroppedMessages(link, agent)
        agent.endTurn()
        return agent.router.on({ type: 'ended' })
      case 'model/selection':
        return picker.logged(agent, routeOf(event.data), event.seq)
      case 'plan/mode':
        return void agent.router.refresh()
      case 'agent-preset/selected':
        // DSH is still in the middle of the switch.
        return void setImmediate(() => agent.router.prompted())
      case 'web/deepseek-search-llm-request':
        return agent.router.toolSent('web_search', event.data.body?.model ?? '')
      default:
    }
  }
  // This runs for every chunk of an answer. We hear every session anyway, so DSH need not work out each time that we do.
  ctx.on('session/event', logged, { global: true })

  // Loading replays no events for the agents that are already live.
  for (const agent of agents.all()) {
    if (agent.raw.status === 'running') startTurn(agent)
    agent.selecting = agent.history.error ? agent.loadHistory().then(() => admit(agent, false)) : picker.adopt(agent)
    if (!agent.history.error) admit(agent, false)
    void agent.selecting.then(() => agent.router.refresh())
  }
}
