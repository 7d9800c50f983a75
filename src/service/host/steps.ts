import { routeOf } from '../../policy/route.ts'
import type { LiveAgent } from './agent.ts'
import type { Hooks, Plan } from './contract.ts'
import type { Agent } from './dsh.ts'
import { turnError } from './link.ts'
import type { Parts } from './parts.ts'

/**
 * Puts each step on its planned route. Where an agent owns its selection (`agent.model`), the host reads that before
 * it assembles the step and forbids any later change. Elsewhere we override the assembly and the request.
 */
export function routeSteps({ link, agents, catalog, picker }: Parts, hooks: Hooks): void {
  const { ctx } = link
  const steps = new WeakMap<LiveAgent, Plan>()

  function beforeStep(raw: Agent): void {
    const agent = agents.of(raw)
    hooks.beforeStep(agent)
    if (raw.model && agent.inTurn) picker.showNow(agent, hooks.plan(agent))
  }

  ctx.on('agent/inbox/claimed', ({ agent: raw, message }) => {
    const agent = agents.of(raw)
    hooks.claimed(agent, agent.read(message))
    beforeStep(raw)
  })

  // A step that follows tools claims no message, and one of those tools may have ended plan mode.
  ctx.on('tools/execute', async ({ agent }, next) => {
    try {
      return await next()
    } finally {
      if (agent) beforeStep(agent)
    }
  })

  async function planStep(agent: LiveAgent): Promise<Plan> {
    if (agent.raw.model) {
      const plan = hooks.commit(agent)
      // Too late for this turn, but the next one sees a model that was listed without notice.
      if (plan.refusal) await catalog.load({ fresh: true })
      return plan
    }
    await Promise.all([catalog.load(), agent.selecting])
    if (hooks.plan(agent).refusal) {
      // An adapter may list a model without notice.
      await catalog.load({ fresh: true })
      hooks.plan(agent)
    }
    const plan = hooks.commit(agent)
    return (await picker.show(agent, plan)) ? plan : { ...plan, held: true }
  }

  ctx.on(
    'system-prompt/assemble',
    async (_assembly, context, next) => {
      const agent = context.agent && agents.of(context.agent)
      if (!agent?.inTurn) return next()
      const plan = await planStep(agent)
      steps.set(agent, plan)
      const assembly = await next()
      if (!plan.held || !plan.route || agent.raw.model) return assembly
      return {
        ...assembly,
        variables: { ...assembly.variables, provider: plan.route.provider, model: plan.route.model },
      }
    },
    { prepend: true },
  )

  // A turn is refused here, not earlier, because by now the user's message is in the log.
  ctx.on(
    'agent/request',
    async ({ agent: raw, signal }, next) => {
      const agent = agents.of(raw)
      const { route, held, refusal } = steps.get(agent) ?? (await planStep(agent))
      if (refusal) {
        hooks.refused(agent, refusal)
        throw turnError(link, refusal)
      }
      const config = await next()
      agent.request = { signal }
      if (!held || !route || raw.model) return config
      const { reasoningEffort: _inherited, ...rest } = config
      return { ...rest, ...routeOf(route) }
    },
    { prepend: true },
  )
}
