import { sameRoute } from '../../policy/route.ts'
import { turnError } from './link.ts'
import type { HostParts } from './parts.ts'

const RETRY = { kind: 'retry' } as const
const MOVES_TO_A_ROUTE = 2
/** For these codes, DSH's chat shows a sentence of its own instead of the error's message. */
const HIDES_MESSAGE = /^(?:AUTH|QUOTA|ACCOUNT_\w+)$/

/** Has a step whose call failed go on, on the route that the service now names. DSH's own retries come first or last. */
export function goOnElsewhere({ link, agents, picker }: HostParts): void {
  link.ctx.on(
    'agent/request-error',
    async ({ agent: raw, failure, signal }, next) => {
      const agent = agents.of(raw)
      async function moved(lastChance: boolean): Promise<boolean> {
        const decision = signal.aborted ? undefined : agent.router.reroute(lastChance)
        const { step } = agent
        if (!decision || decision.error || !step) return false
        step.decision = { ...decision, routedByHost: undefined }
        // Left alone, DSH's picker would follow the last request.
        await picker.show(agent, decision)
        // One route's rest can end while another is failing. DSH counts its own retries, so those come to an end.
        const { moves = [] } = step
        step.moves = [...moves, decision.route]
        return moves.filter((route) => sameRoute(route, decision.route)).length < MOVES_TO_A_ROUTE
      }

      if (await moved(false)) return RETRY
      const action = await next()
      if (action?.kind === 'retry') return action
      if (await moved(true)) return RETRY
      const outage = signal.aborted ? undefined : agent.router.outage()
      if (outage)
        throw turnError(link, {
          code: HIDES_MESSAGE.test(failure.code) ? 'NO_ROUTE_ANSWERED' : failure.code,
          message: outage,
        })
      return action
    },
    { prepend: true },
  )
}
