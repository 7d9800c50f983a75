import type { Grant } from '../../policy/binding.ts'
import { failure, failureOf, PolicyError } from '../../policy/errors.ts'
import type { Failure } from '../../policy/failure.ts'
import { checkPlannerTools, EXECUTE_TASK, grantOf } from '../../policy/roles.ts'
import type { Proposal } from '../../policy/turn.ts'
import type { Confinement, HostAgent } from '../host/contract.ts'
import type { Parts } from '../parts.ts'
import type { Binder } from '../sessions/binder.ts'
import { delegation } from './delegation.ts'

/** Binds an agent once, holds it to its role if it has one, and offers it the specialists if it may delegate. */
export function agentRole(agent: HostAgent, parts: Parts, binder: Binder) {
  const { host } = parts
  const tools = delegation(agent, parts, binder)
  let bound: ReturnType<Binder['bind']> | undefined
  const planning = () => (agent.parentId === undefined ? bound?.roles : undefined)

  function confinement({ name, instructions, tools: allowed }: Grant): Confinement {
    const roles = planning()
    const instead = roles
      ? `Hand the work to the executor with ${EXECUTE_TASK}.`
      : bound?.roles
        ? 'Do the work yourself.'
        : 'It is read-only: report what should be done.'
    return {
      tools: allowed && new Set(allowed),
      prompt: instructions,
      denial: (tool) => failure('DELEGATION_DENIED', `The ${name} may not use ${tool}. ${instead}`),
      delegate: roles && tools.executeTask(roles),
    }
  }

  /** Throws if the agent must not run. Cheap to repeat, which catches tools and presets that came later. */
  function enforce(): void {
    const grant = grantOf((bound ??= binder.bind(agent)))
    if (!grant) return
    const usable = host.tools.confine(agent, () => confinement(grant))
    const unfit = planning() && checkPlannerTools((tool) => usable.has(tool), agent.history.preset ?? 'current')
    if (unfit) throw new PolicyError(unfit)
  }

  function obstacle(): Failure | undefined {
    try {
      enforce()
      return undefined
    } catch (error) {
      return failureOf(error)
    }
  }

  function offerSpecialists({ specialists: all = [] }: Proposal): void {
    if (bound && grantOf(bound)?.tools) return
    host.tools.offer(agent, all.length > 0 ? tools.askSpecialist(all) : undefined)
  }

  return { enforce, obstacle, offerSpecialists }
}
