import type { FrozenRoles } from '../../policy/binding.ts'
import { failure, failureOf, PolicyError } from '../../policy/errors.ts'
import type { Failure } from '../../policy/failure.ts'
import { checkPlannerTools, EXECUTE_TASK, rolePrompts } from '../../policy/roles.ts'
import type { Confinement, HostAgent } from '../host/contract.ts'
import type { Parts } from '../parts.ts'
import type { Binder } from '../sessions/binder.ts'
import { executeTask } from './execute-task.ts'

/** Binds an agent once, and holds a planner or an executor to its tools. */
export function agentRole(agent: HostAgent, parts: Parts, binder: Binder) {
  const role = agent.parentId === undefined ? 'planner' : 'executor'
  let bound: { roles: FrozenRoles | undefined } | undefined

  function confinement(roles: FrozenRoles): Confinement {
    const instead = role === 'planner' ? `Hand the work to the executor with ${EXECUTE_TASK}.` : 'Do the work yourself.'
    return {
      tools: new Set(roles[role].tools),
      prompt: rolePrompts[role],
      denial: (tool) => failure('DELEGATION_DENIED', `The ${role} may not use ${tool}. ${instead}`),
      delegate: role === 'planner' ? executeTask(agent, roles.executor.route, parts, binder) : undefined,
    }
  }

  /** Throws if the agent must not run. Cheap to repeat, which catches tools and presets that came later. */
  function enforce(): void {
    const { roles } = (bound ??= { roles: binder.bind(agent) })
    if (!roles) return
    const usable = parts.host.tools.confine(agent, () => confinement(roles))
    const unfit = role === 'planner' && checkPlannerTools((tool) => usable.has(tool), agent.history.preset ?? 'current')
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

  return { enforce, obstacle }
}
