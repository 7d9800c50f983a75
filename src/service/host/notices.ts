import { keepPlace } from './keep-place.ts'
import { kindOf } from './messages.ts'
import type { HostParts } from './parts.ts'

/**
 * From 0.1.3 until `agent.model`, a root without a page has a selection that nothing can change. At every step that we
 * put on another route, DSH would tell the model that it is back on that one. Returns what to call before such a step.
 */
export function switchNoticeFilter({ link, agents }: Pick<HostParts, 'link' | 'agents'>): () => void {
  const listen = () =>
    link.ctx.on(
      'agent/pre-step',
      async ({ agent }, next) => {
        const step = await next()
        if (!step.messages || !agents.of(agent).step?.unselected) return step
        return { ...step, messages: step.messages.filter((message) => kindOf(message) !== 'model-selection') }
      },
      { prepend: true },
    )
  let listening = false
  return () => {
    // Each new agent puts its listener first, and ours has to come before that.
    if (!listening) keepPlace(link.ctx, 'agent/pre-step', listen)
    listening = true
  }
}
