import { setTimeout as sleep } from 'node:timers/promises'
import { describeFailure, policyError } from '../../policy/errors.ts'
import type { LiveAgent } from './agent.ts'
import { live } from './agents.ts'
import type { Confinement, Host, Task, TaskTool } from './contract.ts'
import type { Agent, Dispose, Services, ToolCall } from './dsh.ts'
import { need, withCodeInMessage } from './link.ts'
import type { HostParts } from './parts.ts'

const PROMPT_ORDER = 40
const STOP_MS = 2000

export const visibleTools = (tools: Services['tools'], scope: object): Set<string> =>
  new Set((tools.schemas?.(scope) ?? tools.getAll?.(scope) ?? []).map(({ name }) => name))

function mayDelegate(tools: Services['tools'], agent: Agent): boolean {
  if (tools.registered) return Boolean(tools.registered('subagent', agent))
  // To list the tools, DSH copies every schema.
  return Boolean(tools.get?.('subagent', agent)) || visibleTools(tools, agent).has('subagent')
}

const text = (description: string) => ({ type: 'string', required: true, description })

function taskTool(delegate: TaskTool) {
  return {
    name: delegate.name,
    description: delegate.description,
    parameters: {
      ...(delegate.namesSpecialist && { specialist: text('The name of one of the specialists.') }),
      description: text('A label of a few words.'),
      prompt: text('The complete task: the goal, the files, the constraints, and how to prove that it is done.'),
    },
    output: { schema: { type: 'string' }, render: (_task: unknown, value: string) => [{ type: 'text', text: value }] },
    execute: (task: Omit<Task, 'signal'>, { signal }: ToolCall) =>
      delegate.run({ ...task, signal }).catch((error: unknown) => {
        throw withCodeInMessage(error)
      }),
  }
}

interface Overlay {
  allowed?: ReadonlySet<string>
  hidden: Set<string>
  undo: Dispose[]
}

/** Confines agents to a list of tools. What is registered on an agent outlives the plugin, so each undo is kept. */
export function hostTools({ link, agents }: HostParts): Host['tools'] {
  const overlays = new Map<Agent, Overlay>()
  const offers = new Map<Agent, { terms: string; withdraw?: Dispose }>()
  let stopping = false

  function install(agent: LiveAgent, confinement: Confinement): Overlay {
    const { ctx } = agent.raw
    const { tools: allowed, prompt, delegate } = confinement
    const { defineTool } = link.exports
    const tools = need(ctx, 'tools')
    const undo: Dispose[] = []
    try {
      const prompts = need(ctx, 'systemPrompt')
      // DSH reads `{{` in a section as a variable, but not in a variable's value.
      const templated = prompt?.includes('{{')
      if (prompt && templated) undo.push(prompts.variable('model_policy_role', () => prompt))
      if (prompt)
        undo.push(
          prompts.section({
            name: 'model-policy:role',
            order: PROMPT_ORDER,
            text: templated ? '{{model_policy_role}}' : prompt,
          }),
        )
      if (!allowed) return { hidden: new Set(), undo }
      if (!tools.guard || !defineTool) throw policyError('UNSUPPORTED', 'This DSH cannot hold a session to its role.')
      undo.push(tools.guard(({ name }) => (allowed.has(name) ? undefined : describeFailure(confinement.denial(name)))))
      // `run_code` can write files past every guard, so the agent calls its tools directly.
      if (tools.presentAs) undo.push(tools.presentAs('native'))
      if (delegate) undo.push(tools.register(defineTool(taskTool(delegate))))
    } catch (error) {
      for (const dispose of undo) dispose()
      throw error
    }
    undo.push(
      ctx.on('agent/pre-step', async ({ messages }, next) => {
        if (!stopping) return next()
        // A rejected step drops what it has claimed. The user's own words go back, for the next turn.
        const prompts = agent.parentId === undefined ? messages.filter(({ source }) => source.kind === 'user') : []
        for (const message of prompts) agent.raw.inject(message)
        return { kind: 'reject' }
      }),
      ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
        const assembly = await next()
        return assembly.tools
          ? { ...assembly, tools: assembly.tools.filter(({ name }) => allowed.has(name)) }
          : assembly
      }),
    )
    return { allowed, hidden: new Set(), undo }
  }

  /** A stopped executor wakes its planner with a notice, so the overlays stay until that has been turned away too. */
  async function stopConfined(): Promise<void> {
    stopping = true
    const confined = [...overlays].flatMap(([raw, { allowed }]) => (allowed ? agents.of(raw) : []))
    const running = confined.filter(({ raw }) => raw.status === 'running')
    const cause = { kind: 'hook', reason: 'dsh-model-policy was unloaded' } as const
    for (const { raw, parentId } of running) raw.cancel(cause, { keepInbox: parentId === undefined })
    const deadline = Date.now() + STOP_MS
    const busy = ({ raw, parentId }: LiveAgent) =>
      parentId === undefined ? raw.status === 'running' : agents.byId(raw.id)?.raw === raw
    let quiet = !confined.some(busy)
    while (!quiet && Date.now() < deadline) {
      quiet = !confined.some(busy)
      await sleep(20)
    }
    await Promise.race([
      Promise.all(confined.map(({ raw }) => raw.whenIdle())),
      sleep(STOP_MS, undefined, { ref: false }),
    ])
  }

  link.ctx.effect(() => () => {
    for (const { undo } of overlays.values()) for (const dispose of undo) dispose()
    for (const { withdraw } of offers.values()) withdraw?.()
    overlays.clear()
    offers.clear()
  })
  link.ctx.on('agent/disposed', ({ agent }) => void [overlays, offers].map((kept) => kept.delete(agent)))

  return {
    stopConfined,
    offer(hostAgent, tool) {
      const { raw, history } = live(hostAgent)
      const terms = tool ? `${history.preset}\n${tool.description}` : ''
      if ((offers.get(raw)?.terms ?? '') === terms) return
      offers.get(raw)?.withdraw?.()
      const { defineTool } = link.exports
      const tools = need(raw.ctx, 'tools')
      const offered = tool && defineTool && mayDelegate(tools, raw)
      offers.set(raw, { terms, withdraw: offered ? tools.register(defineTool(taskTool(tool))) : undefined })
    },
    confine(hostAgent, confinement) {
      const agent = live(hostAgent)
      if (agent.parentId !== undefined) agents.byId(agent.parentId)?.awaited.add(agent.key.id)
      const overlay = overlays.get(agent.raw) ?? install(agent, confinement())
      overlays.set(agent.raw, overlay)
      if (!overlay.allowed) return new Set()
      const tools = need(agent.raw.ctx, 'tools')
      const visible = visibleTools(tools, agent.raw)
      // For some releases `run_code` belongs to an executor, and is not among the tools.
      const ofExecutor = tools.selectExecutor?.(agent.raw).describe([]).schemas ?? []
      if (visible.has('run_code') || ofExecutor.some(({ name }) => name === 'run_code')) {
        throw policyError('PRESET_UNAVAILABLE', 'On this DSH a role cannot run in code mode. Use the standard preset.')
      }
      for (const name of visible) {
        if (overlay.allowed.has(name) || overlay.hidden.has(name)) continue
        overlay.hidden.add(name)
        try {
          overlay.undo.push(tools.restrict({ deny: [name] }))
        } catch {
          // An agent's own tools cannot be restricted. The guard refuses them.
        }
      }
      return visible
    },
  }
}
