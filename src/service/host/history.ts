import { believable, totalTokens } from '../../policy/cost.ts'
import { CODE_PREFIX } from '../../policy/errors.ts'
import type { Failure } from '../../policy/failure.ts'
import { distinctRoutes, type Route, routeOf, sameModel } from '../../policy/route.ts'
import type { History, Logged } from './contract.ts'
import type { Block, Header, SessionEvent, ToolResult } from './dsh.ts'
import { asks } from './messages.ts'

const DESCRIPTOR_VERSIONS = [2, 3]

export const hasImages = (blocks: readonly Block[]): boolean =>
  blocks.some((block) => block.type === 'image' || hasImages(block.content ?? []))

export const textIn = (blocks: readonly Block[]): string =>
  blocks.map((block) => block.text ?? textIn(block.content ?? [])).join('')

const CHARACTERS_PER_TOKEN = 4

/** Pruning logs an old tool result again, shortened. */
export const isReplacement = ({ surfaceOp }: SessionEvent): boolean => typeof surfaceOp === 'object'

/** A call that the user stopped, or that a crash cut off, is no fault of the model's. */
const CUT_OFF = /^(?:ABORTED|TOOL_NOT_STARTED|TOOL_OUTCOME_UNKNOWN)/

export const failed = ({ message, error }: ToolResult): boolean =>
  !CUT_OFF.test(error?.code ?? '') && (message.isError ?? message.content.some((block) => block.isError))

/** Folds a session's log once and then follows it, so that no turn has to read it again. */
export class FoldedHistory implements History {
  error?: Failure
  hasTurns = false
  hasSent = false
  /** Between a step's start and its end. */
  inStep = false
  lastRequest?: Logged
  lastWorkingRequest?: Logged
  lastAnswer?: Logged
  lastSelection?: Logged
  /** A request has been made on it, so DSH goes by its requests again. */
  selectionUsed = false
  /** Every route that has answered, latest first. */
  answeredBy: Route[] = []
  toolFailures = 0
  preset?: string
  presetSelections = 0
  descriptor?: History['descriptor']
  planningSince?: number
  /** A command has run, and may have asked for plan mode. */
  commanded = false
  /** Unknown until a model reports it, and again after compaction. */
  tokens?: number
  hasImages?: boolean = false

  private readonly subagent: boolean
  private readonly parentId: string | undefined
  private readonly inherited: number
  private lastSeq = -1

  constructor(header: Header, events: readonly SessionEvent[], inherited = header.seedLength ?? 0) {
    this.subagent = header.origin === 'subagent'
    this.parentId = this.subagent ? header.parentSession : undefined
    this.inherited = inherited
    this.preset = header.agentPreset
    for (const event of events) this.add(event)
  }

  add(event: SessionEvent): void {
    const { seq, time: at } = event
    if (seq <= this.lastSeq) return
    this.lastSeq = seq
    const own = seq >= this.inherited
    switch (event.type) {
      case 'turn/start':
        this.hasTurns ||= own || !this.subagent
        break
      case 'turn/end':
        this.hasSent ||= this.lastRequest !== undefined && !event.data.reason.error?.code.startsWith(CODE_PREFIX)
        break
      case 'step/start':
      case 'step/end':
        this.inStep = event.type === 'step/start'
        break
      case 'request/header':
        this.lastRequest = { route: routeOf(event.data.header.config), at, seq, own }
        this.selectionUsed ||= sameModel(this.lastRequest.route, this.lastSelection?.route)
        if (this.planningSince === undefined) this.lastWorkingRequest = this.lastRequest
        break
      case 'assistant/message': {
        // Later releases log no request for a step that only leaves plan mode.
        if (this.planningSince === undefined) this.lastWorkingRequest = this.lastRequest
        this.lastAnswer = this.lastRequest && { ...this.lastRequest, at, own }
        // An imported chat has answers that no request of its own led to.
        this.hasSent ||= this.lastRequest !== undefined
        if (this.lastAnswer) this.answeredBy = distinctRoutes([this.lastAnswer.route, ...this.answeredBy])
        this.tokens = totalTokens(believable(event.data.usage))
        break
      }
      case 'model/selection':
        // Before its first turn, a subagent's selection is the host's record of what it was created with.
        if (!this.subagent || this.hasTurns) this.lastSelection = { route: routeOf(event.data), at, seq, own }
        this.selectionUsed = false
        break
      case 'user/message':
        if (asks(event.data, this.parentId)) this.toolFailures = 0
        if (hasImages(event.data.content)) this.hasImages = true
        break
      case 'tool/result':
        if (isReplacement(event)) break
        this.toolFailures = failed(event.data) && own ? this.toolFailures + 1 : 0
        if (hasImages(event.data.message.content)) this.hasImages = true
        this.tokens &&= this.tokens + Math.ceil(textIn(event.data.message.content).length / CHARACTERS_PER_TOKEN)
        break
      case 'compaction/end':
      case 'compaction/prune':
        this.tokens = this.hasImages = undefined
        break
      case 'plan/mode':
        this.planningSince = event.data.active ? at : undefined
        break
      case 'command/run':
      case 'command/done':
        this.commanded = true
        break
      case 'agent-preset/selected':
        this.preset = event.data.agentPreset
        this.presetSelections++
        break
      case 'subagent/descriptor': {
        const { version, mode, provider: backend, agentProvider: provider, agentModel: model } = event.data
        const known = DESCRIPTOR_VERSIONS.includes(version)
        if (own) this.descriptor ??= { known, continuable: mode === 'continuable', backend, provider, model }
        break
      }
      default:
    }
  }
}
