export const name = 'stand-in-notices'

/** From 0.1.3 a headless run has a fixed selection, and the model is told of a switch whenever the last request differs. */
export function apply(ctx) {
  ctx.on('agent/created', ({ agent }) => {
    async function tell(_step, next) {
      const decision = await next()
      const used = agent.session.requestHeader()?.config.model ?? agent.options.model
      if (used === agent.options.model) return decision
      const content = [{ type: 'text', text: `The session goes on with ${agent.options.model}` }]
      const notice = { id: crypto.randomUUID(), role: 'user', content, source: { kind: 'model-selection' } }
      return { ...decision, messages: [...decision.messages, notice] }
    }
    agent.ctx.on('agent/pre-step', tell, { prepend: true })
  })
}
