import type { Feature, ModelPolicy } from '../../policy/api.ts'
import type { SessionKey } from '../../policy/binding.ts'
import type { CallRequest } from '../../policy/call.ts'
import type { SpawnRequest } from '../../policy/capture.ts'
import type { Catalog, Named } from '../../policy/catalog.ts'
import type { Load, Switching } from '../../policy/checks.ts'
import type { Usage } from '../../policy/cost.ts'
import type { Decision } from '../../policy/decision.ts'
import type { Failure } from '../../policy/failure.ts'
import type { Layer } from '../../policy/layers.ts'
import type { SessionState } from '../../policy/precedence.ts'
import type { Mishap } from '../../policy/rests.ts'
import type { Route } from '../../policy/route.ts'
import type { Turn, TurnEvent } from '../../policy/turn.ts'

// Everything that the service knows of DSH. The rest of this folder makes each release fit it.

export interface Logged {
  route: Route
  at: number
  seq: number
  /** False for what a fork copied from its parent. */
  own: boolean
}

/** What a session's log says, kept current event by event. */
export interface History {
  /** Why the log could not be read. Nothing else here means anything then. */
  readonly error?: Failure
  readonly hasTurns: boolean
  /** A turn has gone to a model. One that we refused has not, though its request may be in the log. */
  readonly hasSent: boolean
  readonly lastRequest?: Logged
  /** The last request that a model answered. */
  readonly lastAnswer?: Logged
  /** The last selection, on hosts that log them. Ours and the user's look alike. */
  readonly lastSelection?: Logged
  readonly toolFailures: number
  /** The preset that the session was created with, or last switched to. */
  readonly preset?: string
  readonly presetSelections: number
  /** How the host describes a subagent. `known` is false for a version that we cannot read. */
  readonly descriptor?: { known: boolean; continuable: boolean; backend?: string; provider?: string; model?: string }
}

export type HostRoute = Pick<SessionState, 'hostRoute' | 'leftOverSince'>

/** A session, live or stored. */
export interface HostSession {
  readonly key: SessionKey
  /** Set on subagents only; an ordinary fork is a root. */
  readonly parentId: string | undefined
  /** Set on an ordinary fork. */
  readonly forkOf: string | undefined
  readonly history: History
  /** Only a live one has it. */
  readonly router?: AgentRouter
  /** The route that its creator asked for, if it visibly asked. Lost once the session is resumed. */
  readonly requested?: SpawnRequest
  routeIfLeftAlone(): HostRoute
  /** If its last request was made in plan mode: the route that it worked on before, or else DSH's default. */
  beforePlan(): Route | undefined
  planningSince(): number | undefined
  /** The size of its context, and whether that holds images. Known only while it is live. */
  measure(): Load | undefined
  switching(): Switching | undefined
}

export interface HostAgent extends HostSession {
  readonly router: AgentRouter
  /** The provider that one of DSH's own tools would reach by itself. */
  providerBehind(tool: string): string | undefined
  /** Runs `work` while prompts wait. Resolves without running it if the agent is busy. */
  holdPrompts(work: () => Promise<void>): Promise<void>
  /** Tells the agent why its subagent failed, on hosts that do not. */
  notify(text: string): void
}

export interface ModelCall extends CallRequest {
  /** The effort that a route's adapter sends, whichever is asked for. */
  forcedEffort?: (route: Route) => string | undefined
  /** Its provider refuses a history that holds another's tool calls as they are. */
  strict?: boolean
  /** DSH's estimate of its prompt. */
  promptTokens?: () => number
}

export interface CallEnding {
  outcome: 'ok' | 'error' | 'aborted'
  errorCode?: string
  mishap?: Omit<Mishap, 'route'>
  usage?: Usage
}

/** How a call is to be made, or why not, and what to call when it has ended. */
export interface Admission {
  decision: Decision
  /** The policy may have put this conversation on more than one provider. */
  mixed?: boolean
  end: (ending: CallEnding) => void
}

/** The service's one object for a live agent. It answers synchronously, because some releases cannot wait. */
export interface AgentRouter {
  readonly turn: Turn | undefined
  /** The agent was created or resumed. Throws if it must not run. */
  admit(): void
  on(event: Extract<TurnEvent, { type: 'started' | 'message' | 'step-began' | 'tool-ended' | 'ended' }>): void
  picked(route: Route): void
  /** We logged a selection in the session. */
  selectionLogged(seq: number): void
  /** A prompt arrived, and no turn has taken it yet. */
  prompted(): void
  /** Called at the last moment at which a step's tools can change. */
  confineTools(): void
  /** Refuses a subagent before DSH makes a session for it, given how many are `starting`. Its binding checks again. */
  checkSpawn(starting: number): Failure | undefined
  /** Decides the step that is about to be assembled. May be asked many times. */
  decideStep(): Decision
  /** Looks again at where the running step's call should go, and returns the decision if that has changed. */
  reroute(lastChance?: boolean): Decision | undefined
  /** Each route that the turn has tried, and why it failed, if there was more than one. */
  outage(): string | undefined
  /** Undefined while the call has to wait. */
  admitCall(call: ModelCall): Admission | undefined
  /** A preset that the user chose last, and that was taken back. */
  refusedPreset(): string | undefined
  /** A tool has reached its provider. */
  toolSent(tool: string, model: string): void
  /** Brings the preset and the picker that DSH shows in step with the next turn. Never rejects. */
  refresh(): Promise<void>
}

/** What the host asks of the service. */
export interface Hooks {
  routerFor(agent: HostAgent): AgentRouter
  storedSessionCall(session: HostSession, call: ModelCall): Admission | undefined
  catalogListed(catalog: Catalog): void
  checkTool(agent: HostAgent, tool: string): Failure | undefined
  /** `/policy`. Throws a `PolicyError` for the user to read. */
  command(agent: HostAgent, input: string): Promise<string>
}

export interface Workspace {
  id: string
  path: string
  title: string
  attach(sessionId: string): Promise<void>
}

export interface Task {
  specialist?: string
  description: string
  prompt: string
  signal: AbortSignal
}

/** A tool that takes a task and answers in text. */
export interface TaskTool {
  name: string
  description: string
  namesSpecialist?: true
  run(task: Task): Promise<string>
}

export interface Confinement {
  /** Without it, the agent keeps all its tools. */
  tools?: ReadonlySet<string>
  prompt?: string
  denial(tool: string): Failure
  delegate?: TaskTool
}

export interface Host {
  /** Starts calling the hooks, first for the agents that are already live. */
  listen(hooks: Hooks): void
  /** Publishes `ctx.modelPolicy` and its Remote namespace. */
  publish(service: ModelPolicy): void
  unsupported(): { feature: Feature; reason: string }[]
  /** False in a headless run. */
  hasPage(): boolean
  warn(message: string): void
  /** Says something on stderr, where the user of a headless run will see it. */
  tell(message: string): void
  /** Settings of DSH's own that act as policy. */
  layers(): Layer[]
  /** DSH's own default model. */
  defaultRoute(): Route | undefined

  catalog: {
    /** The last snapshot; undefined until one has loaded. */
    readonly current: Catalog | undefined
    load(options?: { fresh: boolean }): Promise<Catalog>
  }
  sessions: {
    live(id: string): HostAgent | undefined
    all(): HostAgent[]
    /** Undefined if there is no such session. Throws if there is one that cannot be read. */
    find(id: string): Promise<HostSession | undefined>
    /** Resumes the root with this ID, or creates it. */
    open(id: string, workspace: string, preset: string | undefined): Promise<HostAgent>
    flush(agent: HostAgent): Promise<void>
    /** Returns the name that signs the child's reports, on releases that give it one. */
    startChild(parent: HostAgent, childId: string, route: Route, task: Task): Promise<string | undefined>
    workspaces(): Workspace[]
  }
  picker: {
    /** Makes DSH's picker show the decision's route, leaving DSH's own default alone. Resolves to whether it does. */
    show(agent: HostAgent, decision: Decision | undefined): Promise<boolean>
    /** If picks of this model in these agents are what last changed DSH's default, puts back the one from before. */
    undoDefault(agents: HostAgent[], route: Route): Promise<void>
  }
  presets: {
    list(): Promise<Named[]>
    defaultId(): string | undefined
    select(agent: HostAgent, id: string): Promise<void>
    /** Undefined where the host cannot tell before a session exists. */
    toolsOf(id: string): Promise<Set<string> | undefined>
  }
  tools: {
    /** Confines the agent until it ends or the plugin unloads. Repeat it before each step; it returns the usable tools. */
    confine(agent: HostAgent, confinement: () => Confinement): Set<string>
    /** Gives an agent that can start subagents this tool, in place of the one that it was last offered. */
    offer(agent: HostAgent, tool: TaskTool | undefined): void
    /** Stops the confined agents that are running, since unloading would free them. */
    stopConfined(): Promise<void>
  }
}
