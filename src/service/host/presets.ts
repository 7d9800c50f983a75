import { messageOf, policyError } from '../../policy/errors.ts'
import { live } from './agents.ts'
import type { Host } from './contract.ts'
import { type Link, need, rpc } from './link.ts'
import { visibleTools } from './tools.ts'

export const canSelectPresets = ({ ctx }: Link): boolean =>
  ctx.get('agentPresets') !== undefined && (ctx.get('agentPresets')?.select ?? ctx.get('apiProxy')) !== undefined

export function hostPresets(link: Link): Host['presets'] {
  const { ctx } = link
  return {
    async list() {
      const presets = (await ctx.get('agentPresets')?.list()) ?? []
      return presets.filter(({ broken }) => !broken).map(({ id, name }) => ({ id, name: name ?? id }))
    },

    defaultId: () => (canSelectPresets(link) ? ctx.get('agentPresets')?.defaultId : undefined),

    async select(agent, agentPreset) {
      const presets = need(ctx, 'agentPresets')
      const selecting =
        presets.select?.(live(agent).raw, agentPreset) ??
        rpc(need(ctx, 'apiProxy').agentPresets.select, { sessionId: agent.key.id, agentPreset })
      await selecting.catch((error: unknown) => {
        throw policyError('PRESET_UNAVAILABLE', `DSH refused it (${messageOf(error)}).`, error)
      })
    },

    async toolsOf(id) {
      const scope = await ctx.get('agentPresets')?.standingKeyFor?.(id)
      return scope && visibleTools(need(ctx, 'tools'), scope)
    },
  }
}
