import { NOTHING } from '../../policy/allow-list.ts'
import type { Layer } from '../../policy/layers.ts'
import type { Route } from '../../policy/route.ts'
import type { Link } from './link.ts'

/** DSH's own list of the models that a subagent may be given, as a layer. It is read afresh each time. */
export function subagentModelsLayer({ ctx }: Link): Layer | undefined {
  const settings = ctx.get('subagentModelSelection')
  let routes: readonly Route[] | undefined
  try {
    const current = settings?.allowedRoutes ? undefined : settings?.current?.()
    routes = current?.enabled ? current.allowedModels : settings?.allowedRoutes?.()
  } catch {
    // DSH throws when the list is on, but empty or malformed.
    routes = []
  }
  if (!routes) return undefined
  const allowSubagents = routes.length > 0 ? routes.map(({ provider, model }) => ({ provider, model })) : [NOTHING]
  return { scope: { kind: 'global' }, origin: { kind: 'host' }, revision: 0, policy: { allowSubagents } }
}
