import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { awaitedCreation } from './creation.mjs'
import { loggedSelections } from './selection.mjs'
import { laterServices } from './services.mjs'
import { checkedSwitches, compactionBudget, lateMessages, wrappedTasks } from './steps.mjs'

// Makes the real DSH 0.1.0-rc.8 keep the contracts of a newer release, towards our plugin, and throw where that
// release throws. The loop, the sessions, the tools and Cordis stay real. docs/compatibility.md has the sources.

export const name = 'stand-in'
export const inject = [
  'agents',
  'agentPresets',
  'apiProxy',
  'llm',
  'sessions',
  'subagents',
  'systemPrompt',
  'tools',
  'agentDefaultModel',
]

export async function apply(ctx, features) {
  const { resolve } = createRequire(join(process.env.DSH_HOME, 'profiles', 'stand-in.js'))
  const load = (specifier) => import(pathToFileURL(resolve(specifier)).href)
  const { KNOWN_SESSION_EVENT_TYPES, Session } = await load('@deepseek-ai/dsh-session')
  const llm = await load('@deepseek-ai/dsh-llm')
  KNOWN_SESSION_EVENT_TYPES.add('model/selection')

  laterServices(ctx, features, Session)
  const { selectModel, adopt } = loggedSelections(ctx, features)
  awaitedCreation(ctx, features, (agent, source) => {
    if (features.awaited) lateMessages(agent, llm)
    if (features.awaited) compactionBudget(ctx, agent)
    if (features.ownSelection) checkedSwitches(ctx, agent, llm)
    if (features.late) wrappedTasks(agent)
    adopt(agent, source)
  })

  const call = async (method, payload) => {
    const { result } = await method({ rpcId: 'stand-in', payload })
    if (!result.ok) throw new Error(result.error.message)
    return result.value
  }
  const { sessions, agentPresets } = ctx.apiProxy
  const resolveAgent = (sessionId) => call(sessions.models, { sessionId })
  Object.getPrototypeOf(ctx.agentPresets).select = (agent, agentPreset) =>
    call(agentPresets.select, { sessionId: agent.id, agentPreset })
  ctx.provide('sessionController', {
    selectModel,
    resolveAgent,
    async create(request) {
      const used = await ctx
        .get('sessionQuery')
        .readSession(request.sessionId)
        .then(
          ({ events }) => events.some(({ type }) => type === 'turn/start'),
          () => false,
        )
      return call(sessions.create, features.ownSelection && used ? { cwd: request.cwd } : request)
    },
  })
}
