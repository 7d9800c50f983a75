import { type Decision, refusalOf } from '../../policy/decision.ts'
import { routeOf } from '../../policy/route.ts'
import { shownDecision } from '../../policy/turn.ts'
import type { LiveAgent } from './agent.ts'
import { turnError } from './link.ts'
import type { HostParts } from './parts.ts'

/**
 * Puts each step on its decided route. Where an agent owns its selection (`agent.model`), the host reads that before
 * it assembles the step and forbids any later change. Elsewhere we override the assembly and the request.
 */
export function routeSteps({ link, agents, catalog, picker }: HostParts): void {
  const { ctx } = link

  function beforeStep(agent: LiveAgent): void {
    const { router, raw } = agent
    router.confineTools()
    if (!raw.model || !router.turn) return
    router.decideStep()
    picker.showNow(agent, shownDecision(router.turn))
  }

  ctx.on('agent/inbox/claimed', ({ agent: raw, message }) => {
    const agent = agents.of(raw)
    agent.router.on({ type: 'message', message: agent.read(message) })
    beforeStep(agent)
  })

  // A step that follows tools claims no message, and one of those tools may have ended plan mode.
  ctx.on('tools/execute', async ({ agent }, next) => {
    try {
      return await next()
    } finally {
      if (agent) beforeStep(agents.of(agent))
    }
  })

  async function beginStep(agent: LiveAgent): Promise<Decision> {
    const { router, raw } = agent
    if (!raw.model) await Promise.all([catalog.load(), agent.selecting])
    let decision = (raw.model && router.turn?.decision) ?? router.decideStep()
    if (refusalOf(decision)) {
      // An adapter may list a model without notice. With `agent.model` that is too late for this turn, not the next.
      await catalog.load({ fresh: true })
      if (!raw.model) decision = router.decideStep()
    }
    const shown = router.turn && shownDecision(router.turn)
    router.on({ type: 'step-began' })
    // If DSH's picker cannot take the route, DSH cannot be left to route the step.
    return raw.model || (await picker.show(agent, shown)) ? decision : { ...decision, routedByHost: undefined }
  }

  const overriding = ({ raw }: LiveAgent, { route, routedByHost }: Decision) =>
    routedByHost || raw.model ? undefined : route

  ctx.on(
    'system-prompt/assemble',
    async (_assembly, context, next) => {
      const agent = context.agent && agents.of(context.agent)
      if (!agent?.router.turn) return next()
      const route = overriding(agent, (agent.step = await beginStep(agent)))
      const assembly = await next()
      return route
        ? { ...assembly, variables: { ...assembly.variables, provider: route.provider, model: route.model } }
        : assembly
    },
    { prepend: true },
  )

  // A turn is refused here, not earlier, because by now the user's message is in the log.
  ctx.on(
    'agent/request',
    async ({ agent: raw, signal }, next) => {
      const agent = agents.of(raw)
      const decision = agent.step ?? (await beginStep(agent))
      const refusal = refusalOf(decision)
      if (refusal) {
        agent.router.admitCall({ purpose: 'turn', route: decision.route ?? { provider: '', model: '' } })
        throw turnError(link, refusal)
      }
      const { reasoningEffort, ...config } = await next()
      agent.request = { signal }
      const route = overriding(agent, decision)
      return { ...config, ...(route ? routeOf(route) : reasoningEffort && { reasoningEffort }) }
    },
    { prepend: true },
  )
}
