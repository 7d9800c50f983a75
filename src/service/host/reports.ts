import { setTimeout as sleep } from 'node:timers/promises'
import type { LiveAgent } from './agent.ts'
import { hasPage, type Link } from './link.ts'
import type { HostParts } from './parts.ts'

const POLL_MS = 50

/** A headless run ends when its root is idle, and nothing wakes a one-shot subagent. Later releases wake no subagent. */
const canBeWoken = (link: Link, { parentId, history }: LiveAgent) =>
  parentId === undefined
    ? hasPage(link)
    : history.descriptor?.continuable && !link.ctx.get('subagents')?.startActivation

/** A subagent that has failed with a message in its inbox stays live, and does nothing until it is sent another. */
const isStalled = ({ raw: { status, inbox } }: LiveAgent) =>
  status === 'idle' && inbox.nextStep.length + inbox.nextTurn.length > 0

/** Keeps a turn open while a specialist is at work, if no report could wake its agent later. With the report it goes on. */
export function awaitReports({ link, agents }: HostParts): void {
  link.ctx.on('agent/turn-stopping', async ({ agent: raw, signal }) => {
    const agent = agents.of(raw)
    if (agent.awaited.size === 0 || canBeWoken(link, agent)) return
    const atWork = () => [...agent.awaited].flatMap((id) => agents.byId(id) ?? []).some((child) => !isStalled(child))
    // DSH sends the report just after it has let go of the subagent, so the wait goes on for one round more.
    for (let again = atWork(); again && !signal.aborted && raw.inbox.nextStep.length === 0; await sleep(POLL_MS))
      again = atWork()
  })
}
