import type { Context, Dispose } from './dsh.ts'

/** Keeps a listener first or last among an event's: if another has come since, `listen` is called anew as a message is taken. */
export function keepPlace(ctx: Context, event: Parameters<Context['on']>[0], listen: () => Dispose): void {
  let stop = listen()
  let overtaken = false
  ctx.on('internal/listener', (name) => void (overtaken ||= name === event), { global: true })
  ctx.on('agent/inbox/claimed', () => {
    if (!overtaken) return
    stop()
    stop = listen()
    overtaken = false
  })
}
