import type { Usage } from '../../policy/cost.ts'
import type { Route } from '../../policy/route.ts'

// The shapes of DSH that we touch, across releases. An optional member is one that some release lacks;
// docs/compatibility.md names the upstream file behind each.

export type Dispose = () => unknown

export interface Block {
  type: string
  text?: string
  isError?: boolean
  content?: readonly Block[]
}

export interface Message {
  id?: string
  role?: string
  content: readonly Block[]
  source: { kind: string; plugin?: string; senderSessionId?: string; senderId?: string }
  isError?: boolean
}

export interface ToolResult {
  message: Message
  error?: { code?: string }
}

interface EventData {
  'turn/start': unknown
  'turn/end': { reason: { kind: string; error?: { code: string } } }
  'step/start': unknown
  'step/end': unknown
  'user/message': Message
  'assistant/message': { usage?: Usage }
  'tool/call': { name: string; arguments: unknown }
  'tool/result': ToolResult
  'request/header': { header: { config: Route } }
  'model/selection': Route
  'plan/mode': { active: boolean }
  'command/run': unknown
  'command/done': unknown
  'compaction/end': unknown
  'compaction/prune': unknown
  'agent-preset/selected': { agentPreset: string }
  'subagent/descriptor': {
    version: number
    mode?: string
    provider?: string
    agentProvider?: string
    agentModel?: string
  }
  'web/deepseek-search-llm-request': { body?: { model?: string } }
}

export type SessionEvent = {
  [Type in keyof EventData]: { type: Type; seq: number; time: number; data: EventData[Type]; surfaceOp?: unknown }
}[keyof EventData]

export interface Header {
  /** The format of the session's log. */
  version?: number
  id: string
  createdAt: number
  cwd?: string
  origin?: string
  parentSession?: string
  agentPreset?: string
  seedLength?: number
}

export interface Session {
  header: Header
  events?: readonly SessionEvent[]
  snapshotEvents?(): readonly SessionEvent[]
  inheritedEventCount?: number
  /** The length of its log. */
  seq: number
  /** Where the part of its log that this process wrote begins. */
  firstLiveSeq?: number
  deriveMessages(): Message[]
}

export interface Agent {
  id: string
  session: Session
  ctx: Context
  options: Partial<Route> & { subagentDepth?: number; maxTokens?: number }
  status: string
  inbox: { nextStep: readonly Message[]; nextTurn: readonly Message[] }
  model?: { current(): Route | undefined; select(route: Route): void }
  inject(message: Message): void
  cancel(cause: { kind: 'hook'; reason: string }, options: { keepInbox: boolean }): void
  whenIdle(): Promise<void>
  runMaintenance(job: () => Promise<void>): Promise<void>
}

interface PreStep {
  kind: string
  messages?: readonly Message[]
}

type CallConfig = Route & { maxTokens?: number }

export interface CallOptions extends CallConfig {
  sessionId?: string
  purpose?: string
  system?: string
  tools?: { name: string }[]
  messages: readonly Message[]
  signal?: AbortSignal
}

export interface LlmFailure {
  code: string
  message: string
  status?: number
  providerRetryAfterMs?: number
}

export interface Chunk {
  type: string
  replayState?: unknown
  usage?: Usage
  reason?: { kind: string; failure?: LlmFailure }
}

export type Stream = AsyncIterable<Chunk, void>

export interface Assembly {
  variables: Record<string, unknown>
  tools?: { name: string }[]
}

export interface ModelInfo {
  name: string
  inputModalities?: readonly string[]
  context?: { contextWindow: number }
  defaultMaxTokens?: number
  reasoning?: { efforts: readonly { id: string; name: string }[]; defaultEffort?: string }
}

type Reply<Value> = { result: { ok: true; value: Value } | { ok: false; error: { message: string } } }
export type Rpc<Payload, Value> = (request: { rpcId: string; payload: Payload }) => Promise<Reply<Value>>

interface NewSession {
  sessionId: string
  cwd: string
  agentPreset?: string
}

interface ChildRequest {
  parent: Agent
  prompt: Block[]
  agentOptions: Route
  maxDepth: number
}

interface ChildSpec {
  provider: 'spawn'
  label: string
  childId: string
  signal: AbortSignal
  request: ChildRequest
}

interface CompactionPolicy {
  summarizationProvider?: string
  thresholdRatio?: number
  headroomTokens?: number
  retainRatio?: number
  retainTokens?: number
}

/** Each means that the list of models may have changed. No release has them all. */
export const catalogEvents = [
  'llm/adapters-updated',
  'llm/models-updated',
  'settings/updated',
  'settings/document-updated',
  'credentials/updated',
  'credentials/record-updated',
  'credentials/reference-updated',
] as const

export interface ToolCall {
  name: string
  agent?: Agent
  signal: AbortSignal
}

export interface Services {
  /** Only the ACP profile has it. */
  acpAppStartup: object
  agents: { get(id: string): Agent | undefined; list(): Agent[]; currentInitiator?(): Agent | undefined }
  sessions: { flush(session: Session): Promise<unknown> }
  sessionPersistence: {
    inspect?(id: string): Promise<{ meta: Header; events: SessionEvent[]; inheritedEventCount?: number }>
  }
  sessionQuery: {
    observeSession?(
      id: string,
      options: { projectionMode: 'none' },
    ): Promise<Partial<Disposable> & { header: Header; events: readonly SessionEvent[]; inheritedEventCount?: number }>
    readSession(id: string): Promise<{ session: Header; events: SessionEvent[]; inheritedEventCount?: number }>
  }
  llm: {
    listProviders(): { id: string; name: string }[]
    listModels(provider: string): Promise<{ id: string }[]>
    resolveModelInfo(provider: string, model: string): Promise<ModelInfo>
    stream(options: CallOptions): Stream
  }
  agentDefaultModel: { currentSelection(): Route; saveSelection(route: Route): Promise<void> }
  apiProxy: {
    sessions: {
      create: Rpc<NewSession, unknown>
      models: Rpc<{ sessionId: string }, { current: Route }>
      selectModel: Rpc<Route & { sessionId: string }, unknown>
    }
    agentPresets: { select: Rpc<{ sessionId: string; agentPreset: string }, unknown> }
  }
  sessionController: {
    create(request: NewSession): Promise<{ sessionId: string }>
    resolveAgent(sessionId: string): Promise<{ error?: { message: string } } | undefined>
    selectModel(request: Route & { sessionId: string }): Promise<unknown>
  }
  agentPresets: {
    defaultId: string
    list(): Promise<{ id: string; name?: string; broken?: unknown }[]>
    select?(agent: Agent, id: string): Promise<unknown>
    standingKeyFor?(id: string): Promise<object>
    serviceFor<Name extends keyof Services>(agent: Agent, name: Name): Services[Name] | undefined
  }
  workspaceRegistry: {
    list(): { id: string; path: string; title: string; attachSession(id: string): Promise<void> }[]
  }
  subagents: {
    startContinuable?: (spec: ChildSpec) => Promise<unknown>
    resolveMaxDepth?(): number
    startActivation?: (
      spec: ChildSpec & ChildRequest & { delivery: 'parent' },
    ) => Promise<{ name?: string; result: Promise<unknown> }>
  }
  tools: {
    selectExecutor?(agent: object): { describe(tools: never[]): { schemas?: { name: string }[] } }
    get?(name: string, scope: object): object | undefined
    /** Private to DSH. Unlike `get`, it finds the tools behind `run_code`. */
    registered?(name: string, scope: object): unknown
    schemas?(scope: object): { name: string }[]
    getAll?(scope: object): { name: string }[]
    presentAs?(mode: 'native'): Dispose
    restrict(filter: { deny: string[] }): Dispose
    guard?: (guard: (call: ToolCall) => string | undefined) => Dispose
    register(tool: unknown): Dispose
  }
  systemPrompt: {
    section(section: { name: string; order: number; text: string }): Dispose
    variable(name: string, value: () => string): Dispose
  }
  planMode: { get?(agent: Agent): { active: boolean; pending?: boolean } }
  tokenMeter: { measure(session: Session): { totalTokens: number }; estimateMessage(message: Message): number }
  compaction: { config?: CompactionPolicy & { auto?: boolean; modelPolicies?: (CompactionPolicy & Route)[] } }
  subagentModelSelection: {
    allowedRoutes?: () => readonly Route[] | undefined
    current?(): { enabled: boolean; allowedModels: readonly Route[] }
  }
  /** All of these members are private to DSH. */
  web: {
    selectSearchProvider?(llmProvider: string | undefined): { id: string }
    config?: Partial<Record<'searchProvider' | 'fetchProvider', { get?(): string | undefined }>>
    searchProviderEnv?: string
    searchProviderId?: string
    fetchProviderId?: string
    fetchProviderEnv?: string
    fetchProviders?: Map<string, { id: string; available(): boolean }>
    searchProviders?: Map<string, { id: string; available(): boolean }>
  }
  commands: {
    register(command: {
      name: string
      description: string
      input: { hint: string }
      handler(invocation: { agent: Agent; rawInput: string }): Promise<{ kind: 'success' | 'error'; text: string }>
    }): Dispose
  }
}

interface Events extends Record<(typeof catalogEvents)[number], () => void> {
  'agent/created'(payload: { agent: Agent; source?: string }): unknown
  'agent/session-start'(payload: { agent: Agent }): void
  'agent/disposed'(payload: { agent: Agent }): void
  'agent/inbox/inserted'(payload: { agent: Agent }): void
  'agent/inbox/claimed'(payload: { agent: Agent; message: Message }): void
  'agent/pre-step'(
    payload: { agent: Agent; messages: readonly Message[] },
    next: () => Promise<PreStep>,
  ): Promise<PreStep>
  'agent/request'(payload: { agent: Agent; signal: AbortSignal }, next: () => Promise<CallConfig>): Promise<CallConfig>
  'agent/turn-stopping'(payload: { agent: Agent; signal: AbortSignal }): Promise<void>
  'agent/request-error'(
    payload: { agent: Agent; failure: LlmFailure; signal: AbortSignal },
    next: () => Promise<{ kind: string } | undefined>,
  ): Promise<{ kind: string } | undefined>
  'system-prompt/assemble'(
    assembly: Assembly,
    context: { agent?: Agent },
    next: () => Promise<Assembly>,
  ): Promise<Assembly>
  'session/event'(session: Session, event: SessionEvent): void
  'llm/stream'(options: CallOptions, next: () => Stream): Stream
  'tools/execute'(call: ToolCall, next: () => Promise<unknown>): Promise<unknown>
  'internal/listener'(name: string): undefined
  'internal/get'(ctx: unknown, name: string, error: unknown, next: () => object): object
}

/** Cordis, as far as we use it. */
export interface Context {
  get: <Name extends keyof Services>(name: Name) => Services[Name] | undefined
  on: <Name extends keyof Events>(
    name: Name,
    listener: Events[Name],
    options?: { prepend?: true; global?: true },
  ) => Dispose
  inject: (names: (keyof Services)[], callback: (ctx: Context) => void) => unknown
  effect: (install: () => Dispose) => unknown
  provide: (name: string, service: object) => unknown
  logger: (name: string) => { warn(format: string, message: string): void }
}
