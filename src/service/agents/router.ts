import { type DiskView, diskView } from '../../db/folders/view.ts'
import type { Decision } from '../../policy/decision.ts'
import { describeFailure, failureOf } from '../../policy/errors.ts'
import { sameValue } from '../../policy/input.ts'
import { advance, inputOf, shownDecision, type Turn, type TurnEvent } from '../../policy/turn.ts'
import type { Gate } from '../calls/gate.ts'
import type { Admission, AgentRouter, HostAgent, ModelCall } from '../host/contract.ts'
import type { Surroundings } from '../journal/surroundings.ts'
import type { Parts } from '../parts.ts'
import { agentRole } from '../roles/confinement.ts'
import type { Binder } from '../sessions/binder.ts'
import { adjustPlanning, recordPick, recoverPick } from '../sessions/picks.ts'
import { defaultPreset } from './default-preset.ts'

interface Jobs {
  binder: Binder
  gate: Gate
  surroundings: Surroundings
}

/** The one owner of a live agent's turn. It feeds events to `advance`, and carries out what comes back. */
export function agentRouter(agent: HostAgent, parts: Parts, { binder, gate, surroundings }: Jobs): AgentRouter {
  const { host, journal } = parts
  const role = agentRole(agent, parts, binder)
  const preset = defaultPreset(agent, parts)
  let turn: Turn | undefined
  /** The picker went on showing the running turn's route, after something changed the next turn's. */
  let pickerIsBehind = false
  /** The folders as a decision saw them. The call that follows at once need not look again. */
  let disk: DiskView | undefined

  function dispatch(event: TurnEvent): void {
    const before = turn?.bound
    turn = advance(turn, event)
    if (event.type === 'called' && turn?.bound && !sameValue(turn.bound, before)) {
      journal.fact(agent.key, 'binding', turn.bound, before)
    }
  }

  const current = () => turn?.decision ?? binder.decide(agent).decision
  const shown = () => (turn?.decision ? shownDecision(turn) : current())

  function decideStep(): Decision {
    if (turn?.planning !== undefined) dispatch({ type: 'plan-mode', planning: agent.planningSince() !== undefined })
    if (turn && !turn.frozen) {
      const obstacle = role.obstacle() ?? preset.obstacle()
      disk = diskView()
      const proposal = binder.decide(agent, inputOf(turn), disk)
      const decision = obstacle ? { ...proposal.decision, routedByHost: undefined, error: obstacle } : proposal.decision
      dispatch({ type: 'decided', ...proposal, decision })
    }
    return current()
  }

  function admitCall(call: ModelCall): Admission {
    const admission = gate.admit(agent, call, current, disk)
    disk = undefined
    if (call.purpose === 'turn') dispatch({ type: 'called', decision: admission.decision })
    return admission
  }

  async function refresh(): Promise<void> {
    try {
      await Promise.all([preset.apply(), host.catalog.load()])
      if (host.sessions.live(agent.key.id) !== agent) return
      pickerIsBehind = turn?.decision !== undefined
      // An idle subagent is not shown anywhere; its next turn selects for it.
      if (pickerIsBehind || agent.parentId === undefined) await host.picker.show(agent, shown())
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
    },
    on(event) {
      // A refused turn may have been parked on another route.
      pickerIsBehind ||= turn?.decision?.error !== undefined
      dispatch(event)
      if (event.type !== 'ended') return
      disk = undefined
      preset.turnEnded()
      surroundings.noteHostDefault()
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
    toolSent: (tool, model) => gate.toolSent(agent, tool, model),
    decideStep,
    admitCall,
    refresh,
  }
}
