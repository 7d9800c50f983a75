import type { Context as Cordis } from '@deepseek-ai/cordis'
import { failure } from '../../policy/errors.ts'
import { hostExports } from './exports.ts'
import { hostContext, turnError } from './link.ts'

/** Shared through the process, because a reload of our code brings a new copy of this module. */
const HANDOVER = Symbol.for('dsh-model-policy.handover')

interface Handover {
  /** Settles once the last instance has let go of everything. */
  stopped?: Promise<unknown>
  reopen?: () => unknown
}

const shared: typeof globalThis & { [HANDOVER]?: Handover } = globalThis
const handover = (shared[HANDOVER] ??= {})

/** Refuses every model call until the next instance listens, or until it is clear that none is coming. */
function closeGate(outer: Cordis): void {
  const refusal = failure('STORE_UNAVAILABLE', 'dsh-model-policy is reloading. Send that again.')
  try {
    const reopen = hostContext(outer.fiber.parent).on('llm/stream', () => {
      throw turnError({ exports: hostExports }, refusal)
    })
    setImmediate((handover.reopen = reopen))
  } catch (error) {
    // DSH itself is stopping.
    if (!(error instanceof Error && 'code' in error && error.code === 'INACTIVE_EFFECT')) throw error
  }
}

/**
 * Runs the plugin so that a reload leaves no moment without a gate. Cordis would remove our listeners at once, and then
 * wait for the agents that we must stop. Here they are stopped first, while everything still listens.
 */
export async function runWithoutGap(outer: Cordis, start: (ctx: Cordis) => () => Promise<void>): Promise<void> {
  await handover.stopped
  let stopAgents: (() => Promise<void>) | undefined
  const inner = outer.plugin((ctx: Cordis) => {
    stopAgents = start(ctx)
    handover.reopen?.()
  })
  const stopped = Promise.withResolvers<void>()
  // What one effect yields is undone in reverse, one after another.
  outer.effect(function* () {
    yield () => stopped.resolve()
    yield inner.dispose
    yield async () => {
      handover.stopped = stopped.promise
      await stopAgents?.()
      closeGate(outer)
    }
  })
  await inner
}
