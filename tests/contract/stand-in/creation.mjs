/** Children start from their parent's last request; with `awaited`, `agent/created` is awaited and names its source. */
export function awaitedCreation(ctx, { awaited, ownSelection, late }, adopt) {
  const created = new Set()
  ctx.on(
    'internal/listener',
    function (name, listener) {
      if (this.fiber.name !== 'model-policy') return undefined
      if (awaited && name === 'agent/session-start') return () => true
      if (awaited && name === 'agent/created')
        return this.effect(() => (created.add(listener), () => created.delete(listener)))
      if (awaited && name === 'settings/updated') return () => true
      if (!ownSelection || name !== 'system-prompt/assemble') return undefined
      // The assembly has no tools for a listener to see or change.
      const blind = async ({ tools, ...assembly }, context, next) => ({
        ...(await listener(assembly, context, async () => ({ ...(await next()), tools: undefined }))),
        tools,
      })
      return ctx.on(name, blind, { prepend: true })
    },
    { global: true },
  )

  function inherit({ meta, agentOptions }) {
    const parent = meta?.origin === 'subagent' && ctx.agents.get(meta.parentSession)
    if (!parent || agentOptions.model !== parent.options.model || agentOptions.provider !== parent.options.provider)
      return agentOptions
    const { provider, model, reasoningEffort } = parent.session.requestHeader()?.config ?? parent.options
    return { ...agentOptions, provider, model, ...(reasoningEffort && { reasoningEffort }) }
  }

  const registry = Object.getPrototypeOf(ctx.agents)
  for (const [method, source] of [
    ['create', 'startup'],
    ['resume', 'resume'],
  ]) {
    const original = registry[method]
    registry[method] = async function (options) {
      const setup = (agentCtx) => (adopt(agentCtx.agent, source), options.setup?.(agentCtx))
      // A fork does not name its source.
      const meta =
        late && options.meta?.origin !== 'subagent' ? { ...options.meta, parentSession: undefined } : options.meta
      // As the Branch button does, if a test asks for it.
      const cut = ctx.get('standIn').branches && options.seed?.findLastIndex(({ type }) => type === 'turn/end') + 1
      const seed = cut ? options.seed.slice(0, (meta.seedLength = cut)) : options.seed
      const handle = await original.call(this, { ...options, seed, meta, agentOptions: inherit(options), setup })
      // Only the page gives a root a selection that follows DSH's default.
      if (source === 'startup' && !ownSelection && !options.setup) handle.agent.unloggedSelection = options.agentOptions
      // ACP keeps the last request as its selection, whatever options it passes.
      if (source === 'resume' && ctx.get('acpAppStartup'))
        handle.agent.unloggedSelection = handle.agent.session.requestHeader().config
      // As a headless run does, or with a route the SDK, if a test asks for it.
      const { selectsOnResume } = ctx.get('standIn')
      if (source === 'resume' && selectsOnResume) {
        Object.defineProperty(handle.agent.session, 'firstLiveSeq', { value: handle.agent.session.log.length })
        const usual = selectsOnResume.model ? selectsOnResume : ctx.agentDefaultModel.currentSelection()
        if (ownSelection) handle.agent.model.select(usual)
        else handle.agent.unloggedSelection = usual
      }
      try {
        for (const listener of created) {
          if ((await listener({ agent: handle.agent, source })) !== undefined)
            throw new Error('A value stops a serial dispatch')
        }
      } catch (error) {
        await handle.dispose()
        throw error
      }
      return handle
    }
  }
}
