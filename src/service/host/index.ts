import type { Context as Cordis } from '@deepseek-ai/cordis'
import { plain } from '../../policy/commands.ts'
import { describeFailure, failureOf } from '../../policy/errors.ts'
import { Agents } from './agents.ts'
import { watchCalls } from './calls.ts'
import { CatalogCache } from './catalog.ts'
import type { Hooks, Host } from './contract.ts'
import { hostSessions } from './directory.ts'
import { hostExports } from './exports.ts'
import { goOnElsewhere } from './failover.ts'
import { unsupportedFeatures } from './features.ts'
import { followLifecycle } from './lifecycle.ts'
import { defaultRoute, hasPage, linkTo, need, warn } from './link.ts'
import type { HostParts } from './parts.ts'
import { Picker } from './picker.ts'
import { hostPresets } from './presets.ts'
import { publish } from './remote.ts'
import { awaitReports } from './reports.ts'
import { routeSteps } from './steps.ts'
import { subagentModelsLayer } from './subagent-models.ts'
import { hostTools } from './tools.ts'

/** Services are taken as they appear: one named in the plugin's own `inject` would stop a host that lacks it. */
function registerWithServices({ link, agents }: HostParts, hooks: Hooks): void {
  // A backend is limited as its usual tool is, whichever tool or workflow starts it.
  agents.spawns.listen(
    link,
    (parent, backend, starting) =>
      hooks.checkTool(agents.of(parent), `subagent_${backend.replaceAll('-', '_')}`) ??
      agents.of(parent).router.checkSpawn(starting),
  )
  link.ctx.inject(['tools'], (ctx) => {
    const guard = need(ctx, 'tools').guard?.(({ agent, name }) => {
      const refusal = agent && hooks.checkTool(agents.of(agent), name)
      return refusal && describeFailure(refusal)
    })
    if (guard) ctx.effect(() => guard)
  })
  link.ctx.inject(['commands'], (ctx) => {
    ctx.effect(() =>
      need(ctx, 'commands').register({
        name: 'policy',
        description: "Show this session's model and why, or set the model of its subagents",
        input: { hint: '[provider/model [effort] | auto | inherit | follow on|off | reset]' },
        handler: ({ agent, rawInput }) =>
          hooks.command(agents.of(agent), rawInput).then(
            (text) => ({ kind: 'success', text }),
            (error: unknown) => ({ kind: 'error', text: describeFailure(failureOf(error)) }),
          ),
      }),
    )
  })
}

export function connectHost(cordis: Cordis): Host {
  const link = linkTo(cordis, hostExports)
  const catalog = new CatalogCache(link)
  const agents = new Agents(link, catalog)
  const picker = new Picker(link, agents, catalog)
  const parts = { link, agents, catalog, picker }
  const sessions = hostSessions(parts)
  return {
    catalog,
    sessions,
    picker,
    presets: hostPresets(link),
    tools: hostTools(parts),
    listen(hooks) {
      agents.hooks = hooks
      picker.listen()
      catalog.onListed = (listed) => hooks.catalogListed(listed)
      routeSteps(parts)
      goOnElsewhere(parts)
      awaitReports(parts)
      watchCalls(parts, sessions, hooks)
      registerWithServices(parts, hooks)
      followLifecycle(parts)
      // By the first agent the profile has finished loading, so whatever is missing then stays missing.
      const once = link.ctx.on('agent/created', () => {
        once()
        for (const { feature, reason } of unsupportedFeatures(link))
          warn(link, `The ${feature} feature is off. ${reason}`)
      })
    },
    publish: (service) => publish(link, service),
    unsupported: () => unsupportedFeatures(link),
    hasPage: () => hasPage(link),
    layers: () => [subagentModelsLayer(link) ?? []].flat(),
    defaultRoute: () => defaultRoute(link),
    tell: (message) => void process.stderr.write(`dsh-model-policy: ${plain(message)}\n`),
    warn: (message) => warn(link, message),
  }
}
