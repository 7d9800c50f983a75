import { hash } from 'node:crypto'
import type { LiveAgent } from './agent.ts'
import type { SessionEvent } from './dsh.ts'
import { failed, isReplacement, textIn } from './history.ts'

/** Calling these again and again is how an agent waits. In code mode, it names them in its program. */
const WAITING = /\b(?:job_output|job_list|list_agents|wait_agent|(?:user_)?terminal_(?:read|send))\b/

/** Returns what tells a turn on Auto how each of its tool calls ended. `reopened` is called if that has it choose again. */
export function runWatcher(reopened: (agent: LiveAgent) => void): (agent: LiveAgent, event: SessionEvent) => void {
  /** Calls that have no result yet, oldest first. DSH logs results in that order. */
  const open = new WeakMap<LiveAgent, (string | undefined)[]>()

  return (agent, event) => {
    if (!agent.router.turn?.working?.auto) return
    if (event.type === 'step/start') open.set(agent, [])
    if (event.type === 'tool/call') {
      const { name, arguments: given } = event.data
      const call = JSON.stringify([name, given])
      open.get(agent)?.push(WAITING.test(name === 'run_code' ? call : name) ? undefined : call)
    }
    if (event.type !== 'tool/result' || isReplacement(event)) return
    const call = open.get(agent)?.shift()
    const fingerprint = call && hash('sha1', call + textIn(event.data.message.content))
    agent.router.on({ type: 'tool-ended', failed: failed(event.data), fingerprint })
    // The session is in the middle of an append, which may not be re-entered.
    if (!agent.router.turn.frozen) queueMicrotask(() => reopened(agent))
  }
}
