import type { ClientContext } from './index.ts'

const COMMAND = /^\/policy(?:\s|$)/i

/**
 * Calls back whenever the user has run `/policy`. In a subagent's view DSH has no commands, and would send the line to
 * the model. There it is taken from the composer, and `typed` is what followed it.
 */
export function onPolicyCommand(ctx: ClientContext, ran: (sessionId: string, typed?: string) => void): void {
  ctx.on?.('command/executed', (sessionId, name) => name === 'policy' && ran(sessionId))
  ctx.inject?.(['inputTriggers'], (scope) => {
    const isSubagent = (id: string) => scope.get('sessions')?.list.getSnapshot().byId[id]?.origin === 'subagent'
    function claim({ sessionId }: { sessionId: string }, line: string) {
      if (!COMMAND.test(line.trim()) || !isSubagent(sessionId)) return undefined
      const submit = async (typed: string) => (ran(sessionId, typed), { kind: 'success' })
      return { claim: { name: 'policy', token: `${line.trim().slice(0, '/policy'.length)} `, submit } }
    }
    const source = {
      trigger: '/',
      name: 'model-policy',
      candidates: async () => [],
      onPick: () => undefined,
      matchSpace: claim,
      matchEnter: async (session: { sessionId: string }, line: string) => claim(session, line),
    }
    scope.effect(() => scope.get('inputTriggers')?.registerSource(source) ?? (() => undefined))
  })
}
