import { policyError } from '../../policy/errors.ts'
import { routeOf } from '../../policy/route.ts'
import { live } from './agents.ts'
import type { Host } from './contract.ts'
import { need, rpc } from './link.ts'
import type { HostParts } from './parts.ts'
import { readLog, StoredSession } from './stored-session.ts'

/** As for DSH's own `subagent` tool, until that became a setting. */
const MAX_DEPTH = 3

export function hostSessions({ link, agents }: HostParts) {
  const { ctx } = link
  // Work that was under way when we unloaded finds no agent to act on.
  let loaded = true
  ctx.effect(() => () => (loaded = false))

  async function find(id: string): Promise<StoredSession | undefined> {
    const agent = agents.byId(id)
    const log = agent ? undefined : await readLog(link, id)
    return agent ?? (log && new StoredSession(link, log.session, log.events, log.inheritedEventCount))
  }

  return {
    live: (id) => (loaded ? agents.byId(id) : undefined),
    all: () => agents.all(),
    find,

    async open(sessionId, cwd, agentPreset) {
      const exists = (await find(sessionId)) !== undefined
      const request = { sessionId, cwd, ...(!exists && agentPreset !== undefined && { agentPreset }) }
      const controller = ctx.get('sessionController')
      if (!controller) await rpc(need(ctx, 'apiProxy').sessions.create, request)
      // Asked to create a session that has had a turn, the controller would mint another.
      else if (!exists) await controller.create(request)
      const { error } = (exists && (await controller?.resolveAgent(sessionId))) || {}
      const agent = agents.byId(sessionId)
      if (agent) return agent
      throw new Error(error?.message ?? `DSH did not open session ${sessionId}.`)
    },

    async flush(agent) {
      await need(ctx, 'sessions').flush(live(agent).raw.session)
    },

    async startChild(parent, childId, route, { description, prompt, signal }) {
      const subagents = need(ctx, 'subagents')
      const request = {
        parent: live(parent).raw,
        prompt: [{ type: 'text', text: prompt }],
        agentOptions: routeOf(route),
        maxDepth: subagents.resolveMaxDepth?.() ?? MAX_DEPTH,
      }
      const spec = { provider: 'spawn', label: description, childId, signal, request } as const
      if (subagents.startActivation) {
        // Some releases read the request nested and some flat, and nothing tells them apart.
        const { name, result } = await subagents.startActivation({ ...spec, ...request, delivery: 'parent' })
        result.catch(() => undefined)
        return name
      }
      if (!subagents.startContinuable) throw policyError('UNSUPPORTED', 'This DSH cannot start a continuable subagent.')
      await subagents.startContinuable(spec)
      return undefined
    },

    workspaces: () =>
      (ctx.get('workspaceRegistry')?.list() ?? []).map((workspace) => ({
        id: workspace.id,
        path: workspace.path,
        title: workspace.title,
        attach: (sessionId) => workspace.attachSession(sessionId),
      })),
  } satisfies Host['sessions']
}
