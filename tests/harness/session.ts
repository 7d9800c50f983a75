import { randomUUID } from 'node:crypto'
import type { Changes } from '../../src/policy/policy.ts'
import type { Dsh } from './dsh.ts'
import { route } from './models.ts'

/** One session of a running DSH, driven as its browser would drive it. */
export class Session {
  readonly dsh: Dsh
  readonly id: string
  readonly parent: Session | undefined

  constructor(dsh: Dsh, id: string, parent?: Session) {
    this.dsh = dsh
    this.id = id
    this.parent = parent
  }

  get scope() {
    return { kind: 'session', sessionId: this.id } as const
  }

  save(set: Changes) {
    return this.dsh.save(this.scope, set)
  }

  explain() {
    return this.dsh.value('explain', { sessionId: this.id })
  }

  /** A pick in DSH's own picker. */
  pick(text: string) {
    return this.dsh.rpc.host('session.selectModel', { sessionId: this.id, ...route(text) })
  }

  /** What DSH's own picker shows. */
  async picker(): Promise<string> {
    const { rpc } = this.dsh
    const selection = rpc.dotted
      ? (await rpc.host('session.models', { sessionId: this.id })).current
      : ((await this.events('model/selection')).at(-1)?.data ??
        (await rpc.call('session/modelCatalog', { args: {} })).default)
    return `${selection.provider}/${selection.model} ${selection.reasoningEffort ?? ''}`.trim()
  }

  selectPreset(agentPreset: string) {
    const { rpc } = this.dsh
    return rpc.dotted
      ? rpc.call('agentPreset.select', { sessionId: this.id, agentPreset })
      : rpc.call('agentPresets/select', { args: { agentId: this.id, agentPreset } })
  }

  /** Makes the session live, as opening it in the browser does. */
  async open(): Promise<void> {
    await this.parent?.open()
    if (!this.parent) await this.dsh.rpc.call('commands/list', { args: { agentId: this.id } })
  }

  /** Sends a prompt without waiting for the answer. */
  async send(prompt: string | object[]): Promise<void> {
    const { rpc } = this.dsh
    const content = typeof prompt === 'string' ? [{ type: 'text', text: prompt }] : prompt
    const extra = rpc.dotted ? {} : { requestId: randomUUID() }
    if (!this.parent) return rpc.host('session.prompt', { sessionId: this.id, mode: 'queue', content, ...extra })
    await this.parent.open()
    const request = { parentSessionId: this.parent.id, childSessionId: this.id, mode: 'continuable', content, ...extra }
    return rpc.host(rpc.dotted ? 'subagent.prompt' : 'subagents.prompt', request)
  }

  /** Queues a message as another package does, with one block for each text. */
  enqueue(source: object, ...texts: string[]): Promise<void> {
    return this.dsh.inHost(
      async (ctx, { id, ...message }, load) =>
        void ctx
          .get('agents')
          .get(id)
          .followup((await load('@deepseek-ai/dsh-llm')).createUserMessage(message)),
      { id: this.id, content: texts.map((text) => ({ type: 'text', text })), source },
    )
  }

  /** Like `say`, for another package's message. */
  async deliver(source: object, text: string): Promise<void> {
    await this.enqueue(source, text)
    await this.dsh.quiet()
  }

  /** Waits until this agent alone has finished. */
  idle(): Promise<void> {
    return this.dsh.inHost((ctx, id) => ctx.get('agents').get(id).whenIdle(), this.id)
  }

  /** Sends a prompt, and waits until every agent has finished. */
  async say(prompt: string | object[]): Promise<void> {
    await this.send(prompt)
    await this.dsh.quiet()
  }

  /** Says something, and returns the route that its first request arrived on, if any did. */
  async routeOf(prompt: string | object[] = 'Carry on with the work'): Promise<string | undefined> {
    const { calls } = this.dsh.provider
    const before = calls.length
    await this.say(prompt)
    return calls.slice(before).find(({ purpose }) => purpose === 'turn')?.route
  }

  async command(line: string): Promise<{ kind: string; text?: string }> {
    const { rpc } = this.dsh
    const attachments = rpc.dotted ? { images: [] } : { submittedAttachments: [] }
    const { result } = await rpc.call('commands/execute', { args: { agentId: this.id, line, ...attachments } })
    return result
  }

  async fork(): Promise<Session> {
    return new Session(this.dsh, (await this.dsh.rpc.host('session.fork', { sessionId: this.id })).sessionId)
  }

  events(type?: string) {
    return this.dsh.inHost(
      async (ctx, { id, only }) => {
        const { events } = await ctx.get('sessionQuery').readSession(id)
        return events.filter((event) => !only || event.type === only)
      },
      { id: this.id, only: type },
    )
  }

  /** How its last turn failed, as the chat shows it. */
  async error(): Promise<{ code: string; message: string } | undefined> {
    return (await this.events('turn/end')).at(-1)?.data.reason.error
  }

  /** Its direct subagents as DSH knows them, oldest first. */
  async children(): Promise<Session[]> {
    const headers = (await this.dsh.headers()).filter(
      ({ origin, parentSession }) => origin === 'subagent' && parentSession === this.id,
    )
    return headers.map(({ id }) => new Session(this.dsh, id, this))
  }

  /** The preset that it runs on. */
  async preset(): Promise<string> {
    await this.dsh.quiet()
    const header = (await this.dsh.headers()).find(({ id }) => id === this.id)
    return (await this.events('agent-preset/selected')).at(-1)?.data.agentPreset ?? header.agentPreset
  }

  /** Delegates once, and returns the child. */
  async delegate(step: object): Promise<Session> {
    await this.say(this.dsh.provider.script(`delegate-${randomUUID()}`, step))
    return (await this.children()).at(-1)!
  }
}
