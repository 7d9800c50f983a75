import type { Dsh } from './dsh.ts'

/** The sessions that DSH has attached to a workspace. */
export const attachedTo = (dsh: Dsh, workspaceId: string): Promise<string[]> =>
  dsh.inHost((ctx, id) => ctx.get('workspaceRegistry').get(id).sessionIds, workspaceId)

export const CREATION_STEPS = ['intent', 'create', 'bind', 'flush', 'attach'] as const

/** Has the host kill itself just after one step of its next creation. */
export const dieAfter = (dsh: Dsh, step: (typeof CREATION_STEPS)[number], workspaceId: string) =>
  dsh.inHost(
    (ctx, plan) => {
      const die = () => process.kill(process.pid, 'SIGKILL')
      const workspace = ctx.get('workspaceRegistry').get(plan.workspaceId)
      const attach = workspace.attachSession.bind(workspace)
      const traps = {
        intent: () => (ctx.get('apiProxy').sessions.create = die),
        create: () => ctx.on('session/created', die, { global: true }),
        bind: () => ctx.on('agent/session-start', die),
        flush: () => (workspace.attachSession = die),
        attach: () => (workspace.attachSession = (id) => attach(id).then(die)),
      }
      traps[plan.step]()
    },
    { step, workspaceId },
  )
