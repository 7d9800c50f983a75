import { describeFailure, failureOf, PolicyError } from '../../policy/errors.ts'
import { routeOf } from '../../policy/route.ts'
import type { LiveAgent } from './agent.ts'
import type { Hooks } from './contract.ts'
import { warn } from './link.ts'
import type { Parts } from './parts.ts'

/** Tells the service when agents come and go, and what their logs record. */
export function followLifecycle({ link, agents, catalog, picker }: Parts, hooks: Hooks): void {
  const { ctx } = link

  function admit(agent: LiveAgent): void {
    try {
      hooks.admit(agent)
    } catch (error) {
      // The spawning tool shows only a message, so the code goes into it.
      const failure = failureOf(error)
      throw new PolicyError({ ...failure, message: describeFailure(failure) }, { cause: error })
    }
  }

  ctx.on('agent/created', ({ agent: raw, source }) => {
    const agent = agents.created(raw, source)
    if (source === undefined) return admit(agent)
    // A host that names the source also waits for us, and has no `agent/session-start`.
    return catalog.load().then(() => {
      admit(agent)
      hooks.changed(agent)
    })
  })
  ctx.on('agent/session-start', ({ agent }) => hooks.changed(agents.of(agent)))
  ctx.on('agent/disposed', ({ agent }) => agents.forget(agent))
  ctx.on('agent/inbox/inserted', ({ agent }) => hooks.prompted(agents.of(agent)))

  ctx.on('session/event', (session, event) => {
    const agent = agents.ofSession(session)
    if (!agent) return
    agent.history.add(event)
    switch (event.type) {
      case 'turn/start':
        agent.inTurn = true
        return hooks.turnStarted(agent)
      case 'turn/end':
        agent.inTurn = false
        agent.request = undefined
        return hooks.turnEnded(agent)
      case 'model/selection':
        return picker.logged(agent, routeOf(event.data), event.seq)
      case 'plan/mode':
        return hooks.changed(agent)
      case 'web/deepseek-search-llm-request':
        return hooks.searched(agent, event.data.body?.model ?? '')
      default:
    }
  })

  // Loading replays no events for the agents that are already live.
  for (const agent of agents.all()) {
    agent.inTurn = agent.raw.status === 'running'
    if (agent.inTurn) hooks.turnStarted(agent)
    agent.selecting = picker.adopt(agent)
    try {
      hooks.admit(agent)
    } catch (error) {
      warn(link, `Session ${agent.key.id} cannot run: ${describeFailure(failureOf(error))}`)
    }
    void agent.selecting.then(() => hooks.changed(agent))
  }
}
