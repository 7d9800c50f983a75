import { randomUUID } from 'node:crypto'
import { readFacts } from '../../db/facts.ts'
import { type FrozenRoles, keyText } from '../../policy/binding.ts'
import { captureRole, captureRule } from '../../policy/capture.ts'
import { invalid, PolicyError } from '../../policy/errors.ts'
import { type Assignment, decideChild } from '../../policy/explain.ts'
import { sameName } from '../../policy/input.ts'
import { assertKnown, specialistsOf } from '../../policy/layers.ts'
import { formatRoute } from '../../policy/notation.ts'
import { ASK_SPECIALIST, EXECUTE_TASK, grantFor } from '../../policy/roles.ts'
import type { HostAgent, Task, TaskTool } from '../host/contract.ts'
import type { Parts } from '../parts.ts'
import type { Binder } from '../sessions/binder.ts'
import { derivedId } from './derived-id.ts'

const accepted = (name: string | undefined) =>
  `accepted the task${name ? `, as ${name}` : ''}. It is not finished: end your turn and wait for its report.`

const CONTRACT =
  'Returns once the task is accepted, not finished. It reports back by itself; continue or correct it with send_message.'

function trimmed(task: Task): Task {
  const [description, prompt] = [task.description.trim(), task.prompt.trim()]
  if (description && prompt) return { ...task, description, prompt }
  throw invalid('The task needs a description and a prompt.')
}

/** The tools with which an agent starts a subagent that has a role. */
export function delegation(parent: HostAgent, { host, store }: Parts, binder: Binder) {
  /** Refuses what could not run, so that the parent hears why at once. */
  async function start(childId: string, assignment: Assignment, task: Task) {
    const catalog = await host.catalog.load()
    const { route, error } = binder.read(parent, (state) => decideChild(state, assignment, catalog))
    if (error ?? !route) throw new PolicyError(error ?? invalid('It has no route.').failure)
    binder.expected.set(childId, assignment)
    const name = await host.sessions
      .startChild(parent, childId, route, task)
      .finally(() => binder.expected.delete(childId))
    return { route, receipt: accepted(name) }
  }

  /** The child's ID derives from the task, so a call that is repeated, even after a crash, finds the first child. */
  async function execute(roles: FrozenRoles, task: Task): Promise<string> {
    for (let attempt = 0; ; attempt++) {
      const childId = derivedId('executor', keyText(parent.key), task.description, task.prompt, attempt)
      const executor = `Executor ${childId} on ${formatRoute(roles.executor.route)}`
      const earlier = await host.sessions.find(childId)
      if (!earlier) {
        const { receipt } = await start(childId, { roles, capture: captureRole(roles, 'executor') }, task)
        return `${executor} ${receipt}`
      }
      // A child whose binding was never written can never run, so the task is still to be started.
      if (store.read((tx) => readFacts(tx, earlier.key).binding)) {
        return `${executor} already accepted this same task, so no second one was started. Use send_message to continue it. If that fails, reword the task.`
      }
    }
  }

  async function ask(task: Task): Promise<string> {
    const layers = binder.read(parent, (state) => state.layers)
    assertKnown(layers)
    const all = specialistsOf(layers)
    const asked = all.find(({ name }) => sameName(name, task.specialist?.trim()))
    if (!asked) {
      throw invalid(
        `There is no specialist "${task.specialist}". There are: ${all.map(({ name }) => name).join(', ') || 'none'}.`,
      )
    }
    const { name, specialist, origin } = asked
    const childId = randomUUID()
    const capture = captureRule('specialist', specialist.model, origin, layers)
    const { route, receipt } = await start(childId, { capture, specialist: grantFor(name, specialist) }, task)
    return `Specialist ${name}, subagent ${childId}${capture.tiers ? '' : ` on ${formatRoute(route)}`}, ${receipt}`
  }

  return {
    executeTask: (roles: FrozenRoles): TaskTool => ({
      name: EXECUTE_TASK,
      description: `Hand one complete task to a new executor, which can edit files and run commands. ${CONTRACT}`,
      run: async (task) => execute(roles, trimmed(task)),
    }),
    askSpecialist: (all: ReturnType<typeof specialistsOf>): TaskTool => ({
      name: ASK_SPECIALIST,
      description: [
        `Hand one complete task to a new specialist: a subagent with its own model and instructions, which sees nothing of this conversation. ${CONTRACT} The specialists are:`,
        ...all.map(
          ({ name, specialist }) =>
            `- ${name}${specialist.tools === 'read-only' ? ' (read-only)' : ''}: ${specialist.description}`,
        ),
      ].join('\n'),
      namesSpecialist: true,
      run: async (task) => ask(trimmed(task)),
    }),
  }
}
