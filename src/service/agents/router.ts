import { standInSubject } from '../../db/facts.ts'
import { DiskView } from '../../db/folders/view.ts'
import type { Catalog } from '../../policy/catalog.ts'
import type { Decision } from '../../policy/decision.ts'
import { describeOutage } from '../../policy/detour.ts'
import { describeFailure, failureOf, STATE_FAULTS, unlessFails } from '../../policy/errors.ts'
import { sameValue } from '../../policy/input.ts'
import { type Route, sameModel, sameRoute } from '../../policy/route.ts'
import { checkNewSubagent } from '../../policy/spending.ts'
import { advance, rerouted, shownDecision, type Turn, type TurnEvent } from '../../policy/turn.ts'
import type { Gate } from '../calls/gate.ts'
import type { ToolGate } from '../calls/tool-gate.ts'
import type { Admission, AgentRouter, CallEnding, HostAgent, ModelCall } from '../host/contract.ts'
import type { Surroundings } from '../journal/surroundings.ts'
import type { Parts } from '../parts.ts'
import { agentRole } from '../roles/confinement.ts'
import type { Binder } from '../sessions/binder.ts'
import { adjustPlanning, recordPick, recoverPick } from '../sessions/picks.ts'
import { defaultPreset } from './default-preset.ts'

interface Jobs {
  binder: Binder
  gate: Gate
  toolGate: ToolGate
  surroundings: Surroundings
}

/** The one owner of a live agent's turn. It feeds events to `advance`, and carries out what comes back. */
export function agentRouter(
  agent: HostAgent,
  parts: Parts,
  { binder, gate, toolGate, surroundings }: Jobs,
): AgentRouter {
  const { host, journal, sessions, health } = parts
  const role = agentRole(agent, parts, binder)
  const preset = defaultPreset(agent, parts, role.obstacle)
  let turn: Turn | undefined
  /** The picker went on showing the running turn's route, after something changed the next turn's. */
  let pickerIsBehind = false
  /** The folders as a decision saw them. The call that follows at once need not look again. */
  let disk: DiskView | undefined
  /** The latest decision stands until the turn hears of something, the models are listed again, or a rule is saved. */
  let decided: { turn?: Turn; catalog?: Catalog } | undefined
  /** The stand-ins that are known to be on record. */
  let noted: Route[] = []

  /** On record before its request is logged, since DSH would take that request for the session's own route. */
  function noteStandIn({ route, standsInFor }: Decision): void {
    if (!route || !standsInFor || noted.some((known) => sameModel(known, route))) return
    noted = unlessFails(STATE_FAULTS, () => sessions.read(agent, ({ standIns }) => standIns?.())) ?? noted
    if (noted.some((known) => sameModel(known, route))) return
    journal.fact(standInSubject(agent.key), 'stand-ins', { routes: (noted = [...noted, route]) })
  }

  function dispatch(event: TurnEvent): void {
    const before = turn?.bound
    turn = advance(turn, event)
    if (!turn || !('decision' in event) || event.decision.error) return
    noteStandIn(event.decision)
    if (event.decision.route) health.claim(event.decision.route, agent.key.id)
    if (event.type === 'called' && turn.bound && !sameValue(turn.bound, before)) {
      journal.fact(agent.key, 'binding', turn.bound, before)
    }
  }

  const current = () => turn?.decision ?? binder.decide(agent).decision
  const shown = () => (turn?.decision ? shownDecision(turn) : current())

  /** `spent` means that calls have ended since the turn was last decided, so that a budget may have run out. */
  function reroute(lastChance = false, spent = false): Decision | undefined {
    const running = turn
    const mishap = running?.mishaps.at(-1)
    if (lastChance && mishap) health.failed(mishap, true)
    const mayDowngrade = spent && running?.budgets?.some(({ downgrade }) => downgrade)
    if (!running?.decision || !(mishap || mayDowngrade || health.restsFor(agent.key.id).length > 0)) return undefined
    // If the policy cannot be read, the gate will say so.
    const decision = unlessFails(STATE_FAULTS, () =>
      sessions.read(agent, (state) => rerouted(running, state, host.catalog.current), disk),
    )
    if (!decision) return undefined
    dispatch({ type: 'rerouted', decision })
    return sameRoute(decision.route, running.decision.route) ? undefined : decision
  }

  function decideStep(): Decision {
    if (turn?.planning !== undefined) dispatch({ type: 'plan-mode', planning: agent.planningSince() !== undefined })
    if (turn?.frozen && turn.room !== undefined) dispatch({ type: 'grew', tokens: agent.measure()?.tokens ?? 0 })
    if (turn && !turn.frozen) {
      if (decided?.turn === turn && decided.catalog === host.catalog.current) return current()
      const error = role.obstacle() ?? preset.obstacle()
      const proposal = binder.decide(agent, turn, (disk ??= new DiskView()))
      if (!turn.sent) role.offerSpecialists(proposal)
      const refused = error && { ...(proposal.working ?? proposal.decision), routedByHost: undefined, error }
      dispatch({ type: 'decided', ...proposal, ...(refused && { decision: refused, working: refused }) })
      decided = { turn, catalog: host.catalog.current }
    } else reroute(false, true)
    return current()
  }

  function admitCall(call: ModelCall): Admission | undefined {
    const admission = gate.admit(agent, call, turn, disk)
    disk = undefined
    if (!admission || call.purpose !== 'turn') return admission
    const { upcoming, decision } = admission
    if (upcoming) dispatch({ type: 'rerouted', decision: upcoming })
    dispatch({ type: 'called', decision })
    function end(ending: CallEnding): void {
      admission?.end(ending)
      health.release(agent.key.id)
      if (ending.mishap)
        dispatch({ type: 'call-failed', mishap: { ...ending.mishap, route: decision.route ?? call.route } })
    }
    return { ...admission, end }
  }

  async function refresh(): Promise<void> {
    decided = undefined
    try {
      await Promise.all([preset.apply(), host.catalog.load()])
      if (host.sessions.live(agent.key.id) !== agent) return
      pickerIsBehind = turn?.decision !== undefined
      // A new subagent is not shown anywhere, and its first turn selects for it.
      if (agent.history.hasTurns || agent.parentId === undefined) await host.picker.show(agent, shown())
    } catch (error) {
      // Nothing waits for a refresh, and the next turn checks everything again.
      host.warn(`Session ${agent.key.id} could not be refreshed: ${describeFailure(failureOf(error))}`)
    }
  }

  return {
    get turn() {
      return turn
    },
    admit() {
      surroundings.noteWorkspace(agent)
      if (agent.parentId === undefined) surroundings.announceFiles(agent)
      recoverPick(parts, agent)
      role.enforce()
      // A turn that was under way as we loaded has had its message.
      if (turn) role.offerSpecialists(binder.decide(agent))
    },
    on(event) {
      // A refused turn may have been parked on another route, and some hosts have to select a stand-in.
      pickerIsBehind ||= turn !== undefined && (turn.decision?.error !== undefined || turn.given.length > 1)
      dispatch(event)
      if (event.type !== 'ended') return
      disk = decided = undefined
      health.release(agent.key.id)
      preset.turnEnded()
      if (pickerIsBehind) void refresh()
    },
    picked(route) {
      if (!adjustPlanning(parts, agent, route, binder.decide(agent))) recordPick(parts, agent, route)
      dispatch({ type: 'picked' })
      void refresh()
    },
    selectionLogged: (seq) => journal.fact(agent.key, 'selected', { seq }),
    prompted: () => void preset.apply(),
    confineTools: () => void role.obstacle(),
    toolSent: (tool, model) => toolGate.sent(agent, tool, model),
    checkSpawn: (starting) =>
      turn?.budgets?.some(({ subagents }) => subagents !== undefined)
        ? unlessFails(STATE_FAULTS, () => sessions.read(agent, ({ purse }) => checkNewSubagent(purse?.(), starting)))
        : undefined,
    decideStep,
    reroute,
    outage: () => turn && describeOutage(turn),
    refusedPreset: preset.refused,
    admitCall,
    refresh,
  }
}
