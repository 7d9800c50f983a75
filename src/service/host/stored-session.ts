import type { SessionKey } from '../../policy/binding.ts'
import type { SpawnRequest } from '../../policy/capture.ts'
import type { Load, Switching } from '../../policy/checks.ts'
import { messageOf, type PolicyError, policyError } from '../../policy/errors.ts'
import type { Route } from '../../policy/route.ts'
import type { HostRoute, HostSession } from './contract.ts'
import type { Header, Message, Services, SessionEvent } from './dsh.ts'
import { FoldedHistory } from './history.ts'
import { defaultRoute, type Link } from './link.ts'

export class StoredSession implements HostSession {
  readonly key: SessionKey
  readonly parentId: string | undefined
  forkOf: string | undefined
  history: FoldedHistory
  requested?: SpawnRequest
  /** The route that a new root was given, unless that is DSH's default. */
  createdOn?: Route
  protected readonly link: Link
  /** Kept, since Cordis takes longer to hand it over than it takes to run. */
  private tokensIn?: (message: Message) => number

  constructor(link: Link, header: Header, events: readonly SessionEvent[], inherited?: number) {
    this.link = link
    this.key = { id: header.id, createdAt: header.createdAt, workspace: header.cwd ?? '' }
    this.parentId = header.origin === 'subagent' ? header.parentSession : undefined
    this.forkOf = header.origin === 'subagent' ? undefined : header.parentSession
    this.history = new FoldedHistory(header, events, inherited)
  }

  routeIfLeftAlone(): HostRoute {
    const { hasSent, lastRequest } = this.history
    const hostRoute = (hasSent ? lastRequest?.route : undefined) ?? this.createdOn ?? defaultRoute(this.link)
    return { hostRoute, leftOverSince: lastRequest?.at ?? Infinity }
  }

  beforePlan(): Route | undefined {
    const { lastRequest, lastWorkingRequest } = this.history
    return lastRequest === lastWorkingRequest ? undefined : (lastWorkingRequest?.route ?? defaultRoute(this.link))
  }

  planningSince(): number | undefined {
    return this.history.planningSince
  }

  measure(): Load | undefined {
    return undefined
  }

  switching(): Switching | undefined {
    return undefined
  }

  service<Name extends keyof Services>(name: Name): Services[Name] | undefined {
    return this.link.ctx.get(name)
  }

  /** DSH's own estimate of these messages' tokens. */
  estimate(messages: readonly Message[]): number {
    const meter = this.tokensIn ? undefined : this.service('tokenMeter')
    this.tokensIn ??= meter?.estimateMessage.bind(meter)
    return messages.reduce((sum, message) => sum + (this.tokensIn?.(message) ?? 0), 0)
  }
}

export const unreadableHistory = (id: string, cause: unknown): PolicyError =>
  policyError(
    'HISTORY_UNREADABLE',
    `The history of session ${id} cannot be read, so its policy is unknown: ${messageOf(cause)}`,
    cause,
  )

/** A session's log from DSH's storage, or undefined if it has none. */
export async function readLog({ ctx }: Link, id: string) {
  try {
    const inspected = await ctx.get('sessionPersistence')?.inspect?.(id)
    if (inspected) return { ...inspected, session: inspected.meta }
    const query = ctx.get('sessionQuery')
    // Some releases' `readSession` takes a stored fork for a damaged log.
    const lease = await query?.observeSession?.(id, { projectionMode: 'none' })
    const observed = lease && {
      session: lease.header,
      events: [...lease.events],
      inheritedEventCount: lease.inheritedEventCount,
    }
    lease?.[Symbol.dispose]?.()
    return observed ?? (await query?.readSession(id))
  } catch (error) {
    // Every release words it so, and only the later ones add a code.
    if (
      messageOf(error).endsWith(`"${id}" not found`) ||
      Reflect.get(Object(error), 'code') === 'SESSION_QUERY_SESSION_NOT_FOUND'
    )
      return undefined
    throw unreadableHistory(id, error)
  }
}
