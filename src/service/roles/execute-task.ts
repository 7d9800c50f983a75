import { readFacts } from '../../db/facts.ts'
import { keyText } from '../../policy/binding.ts'
import { assertUsable } from '../../policy/checks.ts'
import { policyError } from '../../policy/errors.ts'
import { limitsOf } from '../../policy/limits.ts'
import { formatRoute } from '../../policy/notation.ts'
import { EXECUTE_TASK } from '../../policy/roles.ts'
import type { Route } from '../../policy/route.ts'
import type { HostAgent, Task, TaskTool } from '../host/contract.ts'
import type { Parts } from '../parts.ts'
import type { Binder } from '../sessions/binder.ts'
import { derivedId } from './derived-id.ts'

/** The planner's tool for starting an executor on `route`. */
export function executeTask(planner: HostAgent, route: Route, { host, store }: Parts, binder: Binder): TaskTool {
  async function start(childId: string, task: Task): Promise<void> {
    const catalog = await host.catalog.load()
    assertUsable(route, { catalog, limits: binder.read(planner, ({ layers }) => limitsOf(layers, true)) })
    binder.expectedExecutors.add(childId)
    await host.sessions
      .startChild(planner, childId, route, task)
      .finally(() => binder.expectedExecutors.delete(childId))
  }

  /** The child's ID derives from the task, so a call that is repeated, even after a crash, finds the first child. */
  async function run(task: Task): Promise<string> {
    const [description, prompt] = [task.description.trim(), task.prompt.trim()]
    if (!description || !prompt) throw policyError('INVALID_REQUEST', 'The task needs a description and a prompt.')
    for (let attempt = 0; ; attempt++) {
      const childId = derivedId('executor', keyText(planner.key), description, prompt, attempt)
      const executor = `Executor ${childId} on ${formatRoute(route)}`
      const earlier = await host.sessions.find(childId)
      if (!earlier) {
        await start(childId, task)
        return `${executor} accepted the task. It is not finished: end your turn and wait for its report.`
      }
      // A child whose binding was never written can never run, so the task is still to be started.
      if (store.read((tx) => readFacts(tx, earlier.key).binding)) {
        return `${executor} already accepted this same task, so no second one was started. Use send_message to continue it.`
      }
    }
  }

  const description =
    'Hand one complete task to a new executor, which can edit files and run commands. Returns once the task is ' +
    'accepted, not finished. The executor reports back by itself; continue or correct it with send_message.'
  return { name: EXECUTE_TASK, description, run }
}
