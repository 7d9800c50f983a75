const SWITCH = { auto: true, thresholdRatio: 0.8, headroomTokens: 65_536, retainRatio: 0.16, modelPolicies: [] }

const sameModel = (a, b) => a.provider === b.provider && a.model === b.model

/** The user's message is logged only once the request has been built, so a throw before that drops it. */
export function lateMessages(agent, { markAgentLoopRequest }) {
  const { session } = agent
  const { append } = session
  const { buildRequest } = agent
  let waiting
  const flush = () => {
    const messages = waiting ?? []
    waiting = undefined
    for (const args of messages) append.apply(session, args)
  }
  session.append = function (...args) {
    const [type, data] = args
    if (type === 'user/message' && waiting && !data.source.plugin?.includes('compact')) return void waiting.push(args)
    if (type === 'step/start') waiting = []
    if (type === 'step/end') waiting = undefined
    if (type === 'request/header') flush()
    return append.apply(this, args)
  }
  agent.buildRequest = async function (...args) {
    const built = await buildRequest.apply(this, args)
    flush()
    const request = Object.freeze({ ...built.request, messages: session.deriveMessages() })
    return { ...built, request: markAgentLoopRequest(request) }
  }
}

/** The host compacts sooner than at 80% of a window. Only its settings say so here: the real engine does not heed them. */
export function compactionBudget(ctx, agent) {
  const { send } = agent
  agent.send = function (...args) {
    const engine = ctx.agentPresets.serviceFor(agent, 'compaction')
    if (engine) engine.config = { ...engine.config, ...SWITCH }
    return send.apply(this, args)
  }
}

/** A switch of model is checked against the host's own budget. It may compact first, on the model that last answered. */
export function checkedSwitches(ctx, agent, { LlmError }) {
  const engine = () => ctx.agentPresets.serviceFor(agent, 'compaction')
  const { waterfall } = agent.dispatch
  async function check(target, signal) {
    const last = agent.session.requestHeader()?.config
    if (!engine() || !last || sameModel(last, target)) return
    const { context, defaultMaxTokens = 0 } = await ctx.llm.resolveModelInfo(target.provider, target.model)
    const usable = context.contextWindow - defaultMaxTokens
    const threshold = Math.floor(
      Math.min(context.contextWindow * SWITCH.thresholdRatio, usable - SWITCH.headroomTokens),
    )
    if (Math.floor(usable * SWITCH.retainRatio) >= threshold) throw new Error('the model has no budget')
    const { nodes, totalTokens } = ctx.get('tokenMeter').measure(agent.session)
    const kept = agent.session.log[nodes.at(-1).seq].type === 'tool/result' ? 2 : 1
    if (totalTokens >= threshold) await engine().compactRegion(nodes[0].seq, nodes.at(-kept - 1).seq, agent, signal)
  }
  agent.dispatch.waterfall = async (name, payload, next) => {
    const result = await waterfall(name, payload, next)
    if (name !== 'agent/request') return result
    await check(result, payload.signal).catch((error) => {
      throw new LlmError(`Cannot switch to ${result.model}: ${error.message}`, 'MODEL_SWITCH_COMPACTION_FAILED')
    })
    return result
  }
}

const CLOSING =
  'Your final answer is delivered automatically if your parent is still online. Include the result and relevant evidence ' +
  'in that answer; the parent does not receive your full transcript, tool output, or reasoning.'

/** What a parent says to a subagent arrives between two blocks of the host's. */
export function wrappedTasks(agent) {
  const { origin, parentSession } = agent.session.header
  if (origin !== 'subagent') return
  const { send } = agent
  agent.send = function (message, ...rest) {
    if (message.source.kind !== 'user' || agent.session.log.some(({ type }) => type === 'turn/start'))
      return send.call(this, message, ...rest)
    const content = [
      { type: 'text', text: `Agent ${parentSession} sent a message: ` },
      ...message.content,
      { type: 'text', text: CLOSING },
    ]
    const source = { kind: 'agent-message', form: 'relay', senderSessionId: parentSession }
    return send.call(this, { ...message, content, source }, ...rest)
  }
}
