const routeOf = ({ provider, model, reasoningEffort }) => ({
  provider,
  model,
  ...(reasoningEffort && { reasoningEffort }),
})
const same = (a, b) => JSON.stringify(a && routeOf(a)) === JSON.stringify(b && routeOf(b))

/** A pick that no request has used yet, or else the last request, less an effort that the adapter filled in. */
function recorded({ session }) {
  let pending, used
  for (const { type, data } of session.log) {
    if (type === 'model/selection') pending = data
    if (type !== 'request/header') continue
    const { config, adapterDefaults } = data.header
    used = routeOf(adapterDefaults?.reasoningEffort ? { ...config, reasoningEffort: undefined } : config)
    if (same(pending, used)) pending = undefined
  }
  return pending ?? used
}

/** Picks as durable `model/selection` events, and with `ownSelection` the strict `agent.model`. */
export function loggedSelections(ctx, { ownSelection }) {
  const isChild = (agent) => agent.session.header.origin === 'subagent'
  const current = (agent) =>
    agent.unloggedSelection ??
    recorded(agent) ??
    routeOf(isChild(agent) || ownSelection ? agent.options : ctx.agentDefaultModel.currentSelection())
  const captured = new WeakMap()

  // `agent.model` is read before any assembly listener runs. Until then, a root's selection is read by a listener.
  const prompts = Object.getPrototypeOf(ctx.systemPrompt)
  const { assemble } = prompts
  prompts.assemble = function (context) {
    const agent = context?.agent
    if (agent && ownSelection) captured.set(agent, current(agent))
    return assemble.call(this, context)
  }
  ctx.on('system-prompt/assemble', async (_assembly, { agent }, next) => {
    if (agent && !ownSelection && !isChild(agent)) captured.set(agent, current(agent))
    const assembly = await next()
    const { provider, model } = (agent && captured.get(agent)) ?? assembly.variables
    return { ...assembly, variables: { ...assembly.variables, provider, model } }
  })
  ctx.on('agent/request', async ({ agent }, next) => {
    const { reasoningEffort, ...config } = await next()
    return { ...config, ...(captured.get(agent) ?? (reasoningEffort && { reasoningEffort })) }
  })

  // A root is told, before each step, if its selection is not what the last request used.
  ctx.on('agent/pre-step', ({ agent }, next) => {
    const [selected, used] = [captured.get(agent), agent.session.requestHeader()?.config]
    if (!ownSelection && selected && used && selected.model !== used.model)
      ctx.get('standIn').switchNotices.push(`${agent.id} ${selected.model}`)
    return next()
  })

  const { sessions } = ctx.apiProxy
  const { models } = sessions
  sessions.models = async (request) => {
    const reply = await models(request)
    if (reply.result.ok) reply.result.value.current = current(ctx.agents.get(request.payload.sessionId))
    return reply
  }

  async function selectModel({ sessionId, ...route }) {
    const opened = await models({ rpcId: 'stand-in', payload: { sessionId } })
    if (!opened.result.ok) throw new Error('session/agent-busy')
    const agent = ctx.agents.get(sessionId)
    const selected = routeOf(await ctx.llm.resolveCallConfig(route))
    if (agent.model) agent.model.select(route)
    else agent.session.append('model/selection', selected)
    await ctx.agentDefaultModel.saveSelection(selected).catch(() => undefined)
    return { selected }
  }
  sessions.selectModel = async ({ rpcId, payload }) => ({
    rpcId,
    result: { ok: true, value: await selectModel(payload) },
  })

  function adopt(agent, source) {
    if (!ownSelection) return
    const { reasoningEffort, model } = agent.options
    // The options of a root that the page created are DSH's default, whatever that is by then.
    if (!isChild(agent) && !reasoningEffort && model === ctx.agentDefaultModel.currentSelection().model)
      for (const part of ['provider', 'model', 'reasoningEffort'])
        Object.defineProperty(agent.options, part, { get: () => ctx.agentDefaultModel.currentSelection()[part] })
    // `append` throws when it is re-entered from a `session/event` listener, as it does upstream.
    function select(route) {
      if (!same(route, recorded(agent))) agent.session.append('model/selection', routeOf(route))
    }
    agent.model = { current: () => current(agent), select }
    if (isChild(agent) && source === 'startup') agent.session.append('model/selection', routeOf(agent.options))
    const { waterfall } = agent.dispatch
    agent.dispatch.waterfall = async (name, ...rest) => {
      const result = await waterfall(name, ...rest)
      if (name === 'agent/request' && !same(result, captured.get(agent)))
        throw new Error('agent/request may not change the route')
      return result
    }
  }

  return { selectModel, adopt }
}
