import { readFacts } from '../db/facts.ts'
import type { Store } from '../db/store.ts'
import { type FrozenRoles, keyText } from '../policy/binding.ts'
import { type Failure, failure, failureOf, PolicyError, policyError } from '../policy/errors.ts'
import { checkUsable, limitsOf } from '../policy/limits.ts'
import { formatRoute } from '../policy/notation.ts'
import { checkPlannerTools, EXECUTE_TASK, rolePrompts } from '../policy/roles.ts'
import type { Route } from '../policy/route.ts'
import type { Binder } from './binder.ts'
import { derivedId } from './derived-id.ts'
import type { Confinement, Host, HostAgent, Task } from './host/contract.ts'

/** Admits agents: binds each once, and holds a planner or an executor to its tools. */
export class Roles {
  private readonly admitted = new WeakMap<HostAgent, { roles: FrozenRoles | undefined }>()
  private readonly host: Host
  private readonly store: Store
  private readonly binder: Binder

  constructor(host: Host, store: Store, binder: Binder) {
    this.host = host
    this.store = store
    this.binder = binder
  }

  bind(agent: HostAgent): FrozenRoles | undefined {
    const admission = this.admitted.get(agent) ?? { roles: this.binder.bind(agent) }
    this.admitted.set(agent, admission)
    return admission.roles
  }

  /** Throws if the agent must not run. Cheap to repeat, which catches tools and presets that came later. */
  admit(agent: HostAgent): void {
    const roles = this.bind(agent)
    if (!roles) return
    const usable = this.host.tools.confine(agent, () => this.confinement(agent, roles))
    if (agent.parentId !== undefined) return
    const unfit = checkPlannerTools((tool) => usable.has(tool), agent.history.preset ?? 'current')
    if (unfit) throw new PolicyError(unfit)
  }

  obstacle(agent: HostAgent): Failure | undefined {
    try {
      this.admit(agent)
      return undefined
    } catch (error) {
      return failureOf(error)
    }
  }

  private confinement(agent: HostAgent, roles: FrozenRoles): Confinement {
    const role = agent.parentId === undefined ? 'planner' : 'executor'
    const instead = role === 'planner' ? `Hand the work to the executor with ${EXECUTE_TASK}.` : 'Do the work yourself.'
    const delegate = {
      name: EXECUTE_TASK,
      description:
        'Hand one complete task to a new executor, which can edit files and run commands. Returns once the task is ' +
        'accepted, not finished. The executor reports back by itself; continue or correct it with send_message.',
      run: (task: Task) => this.executeTask(agent, roles.executor.route, task),
    }
    return {
      tools: new Set(roles[role].tools),
      prompt: rolePrompts[role],
      denial: (tool) => failure('DELEGATION_DENIED', `The ${role} may not use ${tool}. ${instead}`),
      delegate: role === 'planner' ? delegate : undefined,
    }
  }

  /** The child's ID derives from the task, so a call that is repeated, even after a crash, finds the first child. */
  private async executeTask(planner: HostAgent, route: Route, task: Task): Promise<string> {
    const { description, prompt } = task
    if (!description.trim() || !prompt.trim()) {
      throw policyError('INVALID_REQUEST', 'The task needs a description and a prompt.')
    }
    for (let attempt = 0; ; attempt++) {
      const childId = derivedId('executor', keyText(planner.key), description.trim(), prompt.trim(), attempt)
      const executor = `Executor ${childId} on ${formatRoute(route)}`
      const earlier = await this.host.sessions.find(childId)
      if (!earlier) {
        await this.start(planner, childId, route, task)
        return `${executor} accepted the task. It is not finished: end your turn and wait for its report.`
      }
      // A child whose binding was never written can never run, so the task is still to be started.
      if (this.store.read((tx) => readFacts(tx, earlier.key).binding)) {
        return `${executor} already accepted this same task, so no second one was started. Use send_message to continue it.`
      }
    }
  }

  private async start(planner: HostAgent, childId: string, route: Route, task: Task): Promise<void> {
    const catalog = await this.host.catalog.load()
    const limits = this.binder.read(planner, ({ layers }) => limitsOf(layers, true))
    const unusable = checkUsable(catalog, limits, route)
    if (unusable) throw new PolicyError(unusable)
    this.binder.expected.add(childId)
    try {
      await this.host.sessions.startChild(planner, childId, route, task)
    } finally {
      this.binder.expected.delete(childId)
    }
  }
}
