/** Takes a member away from our plugin, while the real host goes on using it. */
function removed(owner, name, { throws = false } = {}) {
  const original = Object.getOwnPropertyDescriptor(owner, name) ?? { value: owner[name] }
  Object.defineProperty(owner, name, {
    configurable: true,
    get() {
      const caller = new Error().stack
        .split('\n')
        .find((line, index) => index > 1 && !/cordis|<anonymous>\)$/.test(line))
      if (!caller?.includes('/node_modules/dsh-model-policy/'))
        return original.get ? original.get.call(this) : original.value
      if (throws) throw new Error(`${name} is gone`)
      return undefined
    },
  })
}

/** Gives our plugin alone another implementation of a service, or none. */
function replaceForUs(ctx, service, implementation) {
  const reflect = Object.getPrototypeOf(ctx.reflect)
  // oxlint-disable no-underscore-dangle -- Cordis's name
  const find = reflect._getImpl
  reflect._getImpl = function (name, ...rest) {
    return name === service && this.ctx.fiber.name === 'model-policy' ? implementation : find.call(this, name, ...rest)
  }
  // oxlint-enable no-underscore-dangle
}

/** History, descriptors, starting a child, and tools. */
export function laterServices(ctx, { ownSelection, late }, Session) {
  removed(Session.prototype, 'events')
  const describe = ({ mode, provider, label, agentProvider, agentModel }) => ({
    version: 3,
    mode,
    provider,
    label,
    ...(!ownSelection && { agentProvider, agentModel }),
  })
  Session.prototype.snapshotEvents = function () {
    let logged
    return this.log.map((event) => {
      if (event.type === 'subagent/descriptor') return { ...event, data: describe(event.data) }
      if (event.type !== 'request/header' || !late) return event
      // A header no longer holds the prompt, so only a change of route logs one.
      const before = logged
      logged = JSON.stringify(event.data.header.config)
      return logged === before ? { ...event, type: 'system/message' } : event
    })
  }
  Object.defineProperty(Session.prototype, 'inheritedEventCount', {
    get() {
      return this.header.seedLength ?? 0
    },
  })
  removed(Object.getPrototypeOf(ctx.agentPresets), 'standingKeyFor')
  ctx.provide('standIn', {
    switchNotices: [],
    /** The effort that the adapters fill in is a setting, which can change while a session is open. */
    defaultEffort(defaultEffort) {
      const llm = Object.getPrototypeOf(ctx.llm)
      const resolve = (this.resolve ??= llm.resolveModelInfoFor)
      llm.resolveModelInfoFor = async function (...args) {
        const info = await resolve.apply(this, args)
        return { ...info, reasoning: info.reasoning && { ...info.reasoning, defaultEffort } }
      }
      ctx.emit('llm/models-updated')
    },
    /** As in a headless run. */
    removePage: () => replaceForUs(ctx, 'sessionController', undefined),
    /** Late in 0.1.2, `inspect` is still there, and a header no longer says how much was copied. */
    inspectWithCount() {
      async function inspect(id) {
        const { meta, events } = await ctx.get('sessionPersistence').inspect(id)
        return { meta: { ...meta, seedLength: undefined }, events, inheritedEventCount: meta.seedLength ?? 0 }
      }
      replaceForUs(ctx, 'sessionPersistence', { value: { inspect } })
    },
    becomeAcp() {
      this.removePage()
      ctx.provide('acpAppStartup', {})
    },
    removeSnapshots: () => removed(Session.prototype, 'snapshotEvents'),
    removeSessionReads: () => removed(Object.getPrototypeOf(ctx.get('sessionQuery')), 'readSession', { throws: true }),
  })
  if (!ownSelection) return

  // A test sets `allowed`. Enabled with an empty list, it throws.
  const selection = { allowed: undefined }
  function allowedRoutes() {
    if (selection.allowed?.length === 0) throw new Error('INVALID_MODEL_SELECTION_SETTINGS')
    return selection.allowed
  }
  const current = () => ({ enabled: allowedRoutes() !== undefined, allowedModels: allowedRoutes() ?? [] })
  ctx.provide('subagentModelSelection', Object.assign(selection, late ? { allowedRoutes } : { current }))

  const subagents = Object.getPrototypeOf(ctx.subagents)
  const { startContinuable } = subagents
  // The real host's own tool still needs it, and never names the child.
  subagents.startContinuable = function (spec) {
    if (spec.childId) throw new Error('startContinuable is gone')
    return startContinuable.call(this, spec)
  }
  subagents.resolveMaxDepth = () => 1
  subagents.startActivation = async function (spec) {
    const { parent, prompt, agentOptions, maxDepth } = late ? spec : spec.request
    if (spec.delivery !== 'parent' && spec.delivery !== 'caller') throw new Error('delivery is required')
    const { provider, label, childId, signal } = spec
    const started = await startContinuable.call(this, {
      provider,
      label,
      childId,
      signal,
      request: { parent, prompt, agentOptions, maxDepth },
    })
    return {
      ...started,
      name: late ? 'agent-1' : undefined,
      result: Promise.reject(new Error('An unhandled result would crash the host')),
    }
  }

  const tools = Object.getPrototypeOf(ctx.tools)
  removed(tools, 'presentAs')
  if (!late) return
  tools.getAll = tools.schemas
  tools.registered = tools.get
  removed(tools, 'schemas')
}
