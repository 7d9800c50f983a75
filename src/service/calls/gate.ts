import type { DiskView } from '../../db/folders/view.ts'
import { decideCall } from '../../policy/call.ts'
import { decidedBy, type Decision, undecided } from '../../policy/decision.ts'
import { describeFailure, failureOf } from '../../policy/errors.ts'
import type { Failure } from '../../policy/failure.ts'
import { assertKnown, faultIn, inherited } from '../../policy/layers.ts'
import { checkProvider, limitsOf, savedLimits } from '../../policy/limits.ts'
import type { Admission, HostAgent, HostSession, ModelCall } from '../host/contract.ts'
import type { Parts } from '../parts.ts'
import { audit } from './audit.ts'

const purposeOf = (tool: string) => (tool === 'web_search' ? 'web-search' : 'tool')

/** The last check before anything of a session reaches a provider. Whatever goes wrong here refuses the call. */
export function createGate(parts: Parts) {
  const { host, sessions, settings } = parts

  function decideNow(session: HostSession, call: ModelCall, turn: () => Decision, disk?: DiskView) {
    try {
      const { layers, lineage } = sessions.read(session, (state) => state, disk)
      assertKnown(layers)
      return {
        decision: decideCall(call, turn, {
          catalog: host.catalog.current,
          limits: savedLimits(limitsOf(layers, lineage !== undefined)),
        }),
        root: lineage?.root ?? session.key,
        prices: inherited(layers, 'prices')?.value,
      }
    } catch (error) {
      return { decision: { ...undecided(failureOf(error)), route: call.route } }
    }
  }

  /** Decides a model call and records it. `turn` gives the decision of the session's turn. */
  function admit(session: HostSession, call: ModelCall, turn: () => Decision, disk?: DiskView): Admission {
    const { decision, ...context } = decideNow(session, call, turn, disk)
    const { purpose, forcedEffort } = call
    const { route, error } = decision
    const sent = route && { ...route, reasoningEffort: forcedEffort ?? route.reasoningEffort }
    if (error && purpose === 'turn' && session.parentId !== undefined) {
      const notice = `Subagent ${session.key.id} could not run, and a retry will fail alike. ${describeFailure(error)}`
      host.sessions.live(session.parentId)?.notify(notice)
    }
    return { decision, end: audit(parts, session, { ...context, purpose, decision: { ...decision, route: sent } }) }
  }

  const providerOf = (agent: HostAgent, tool: string) => settings.toolProviders.get(tool) ?? agent.providerBehind(tool)

  function toolSent(agent: HostAgent, tool: string, model: string): void {
    const route = { provider: providerOf(agent, tool) ?? '', model }
    audit(parts, agent, { purpose: purposeOf(tool), decision: decidedBy('host', route), unobserved: true })
  }

  function checkTool(agent: HostAgent, tool: string): Failure | undefined {
    const external = settings.subagentProviders.get(tool)
    const provider = external ?? providerOf(agent, tool)
    if (provider === undefined) return undefined
    let error
    try {
      const asSubagent = external !== undefined || agent.parentId !== undefined
      error = sessions.read(
        agent,
        ({ layers }) => faultIn(layers) ?? checkProvider(savedLimits(limitsOf(layers, asSubagent)), tool, provider),
      )
    } catch (fault) {
      error = failureOf(fault)
    }
    const purpose = external ? 'external-subagent' : purposeOf(tool)
    if (error) audit(parts, agent, { purpose, decision: { ...decidedBy('host', { provider, model: '' }), error } })
    return error
  }

  return { admit, toolSent, checkTool }
}

export type Gate = ReturnType<typeof createGate>
