import { decidedBy, type Decision, refusalOf } from '../../policy/decision.ts'
import { distinctRoutes, type Route, routeOf, sameModel } from '../../policy/route.ts'
import { shownDecision } from '../../policy/turn.ts'
import type { LiveAgent } from './agent.ts'
import { hasPage, turnError } from './link.ts'
import { switchNoticeFilter } from './notices.ts'
import type { HostParts } from './parts.ts'
import { parkingRoute } from './refusals.ts'
import { capOn } from './rewrite.ts'
import { LOGGED_SEARCH, webProviderOf } from './web.ts'

/** Called at the last moment at which a step's tools, and on some hosts its route, can change. */
export function beforeStep({ catalog, picker }: HostParts, agent: LiveAgent): void {
  const { router, raw } = agent
  router.confineTools()
  if (!raw.model || !router.turn) return
  const decision = router.decideStep()
  const parked = refusalOf(decision) && parkingRoute(agent, decision, catalog.current)
  picker.showNow(agent, parked ? decidedBy('own', parked) : shownDecision(router.turn))
}

/**
 * Puts each step on its decided route. Where an agent owns its selection (`agent.model`), the host reads that before
 * it assembles the step and forbids any later change. Elsewhere we override the assembly and the request.
 */
export function routeSteps(parts: HostParts): void {
  const { link, agents, catalog, picker } = parts
  const { ctx } = link
  const dropSwitchNotice = switchNoticeFilter({ link, agents })

  ctx.on('agent/inbox/claimed', ({ agent: raw, message }) => {
    const agent = agents.of(raw)
    agent.unlogged.set(message.id, message)
    agent.router.on({ type: 'message', message: agent.read(message) })
    // DSH takes the step's tools next, and the decision says which specialists are among them.
    if (!raw.model && agent.router.turn?.frozen === false) agent.router.decideStep()
    beforeStep(parts, agent)
  })

  // A step that follows tools claims no message, and one of those tools may have ended plan mode.
  ctx.on('tools/execute', async ({ agent: raw, name }, next) => {
    const agent = raw && agents.of(raw)
    if (agent?.providerBehind(name) && webProviderOf(agent, name) !== LOGGED_SEARCH) agent.router.toolSent(name, '')
    try {
      return await next()
    } finally {
      if (agent) beforeStep(parts, agent)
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

  function overriding({ raw, stuckOn }: LiveAgent, { route, routedByHost }: Decision): Route | undefined {
    const leftToHost = routedByHost && (!stuckOn || sameModel(stuckOn, route))
    return leftToHost || raw.model ? undefined : route
  }

  /** Whether another plugin has answered a failure with a route of its own. The gate still judges that route. */
  function isFailover(agent: LiveAgent, proposed: Route): boolean {
    const { mishaps = [], given = [], working } = agent.router.turn ?? {}
    if (mishaps.length === 0) agent.usualRoutes = distinctRoutes([...agent.usualRoutes, routeOf(proposed)])
    const known = [...agent.usualRoutes, ...given, agent.pinned]
    return working?.source !== 'role' && !known.some((route) => sameModel(route, proposed))
  }

  ctx.on(
    'system-prompt/assemble',
    async (_assembly, context, next) => {
      const agent = context.agent && agents.of(context.agent)
      if (!agent?.router.turn) return next()
      agent.step = { decision: await beginStep(agent) }
      const route = overriding(agent, agent.step.decision)
      agent.step.unselected = route && agent.parentId === undefined && !hasPage(link)
      if (agent.step.unselected) dropSwitchNotice()
      const assembly = await next()
      return route
        ? { ...assembly, variables: { ...assembly.variables, provider: route.provider, model: route.model } }
        : assembly
    },
    { prepend: true },
  )

  ctx.on(
    'agent/request',
    async ({ agent: raw, signal }, next) => {
      const agent = agents.of(raw)
      const step = (agent.step ??= { decision: await beginStep(agent) })
      step.requested = true
      const moved = agent.router.reroute()
      if (moved) {
        step.decision = { ...moved, routedByHost: undefined }
        if (!raw.model) await picker.show(agent, moved)
      }
      let { decision } = step
      const refusal = refusalOf(decision)
      // Once the user's message is in the log, a refusal need go no further. Until then it waits for the gate.
      if (refusal && agent.unlogged.size === 0) {
        const admitted = agent.router.admitCall({
          purpose: 'turn',
          route: decision.route ?? { provider: '', model: '' },
        })
        throw turnError(link, admitted?.decision.error ?? refusal)
      }
      if (refusal) decision = { ...decision, route: parkingRoute(agent, decision, catalog.current) }
      const proposed = await next()
      agent.request = { signal }
      if (!sameModel(proposed, agent.stuckOn)) agent.stuckOn = undefined
      const route = isFailover(agent, proposed) ? undefined : overriding(agent, decision)
      const { reasoningEffort, maxTokens, ...config } = proposed
      const asked = agent.fullCap ?? maxTokens
      agent.fullCap = decision.standsInFor && asked
      const cap = decision.standsInFor ? capOn(route ?? routeOf(proposed), asked, catalog.current) : asked
      return {
        ...config,
        ...(route ? routeOf(route) : reasoningEffort && { reasoningEffort }),
        ...(cap && { maxTokens: cap }),
      }
    },
    { prepend: true },
  )
}
