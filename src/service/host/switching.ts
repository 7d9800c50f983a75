import { type Catalog, findModel } from '../../policy/catalog.ts'
import { NO_ROOM, type Switching } from '../../policy/checks.ts'
import { type Route, sameModel } from '../../policy/route.ts'
import type { LiveAgent } from './agent.ts'
import type { Services } from './dsh.ts'

/**
 * From 0.1.7, DSH compacts by a budget, which came with `headroomTokens`. From late 0.2.1 it also checks a switch of model
 * against that. Above the threshold it compacts first, and where the budget leaves no room at all it fails, however short
 * the history. That check has no marker of its own, but it came with `agent.model`.
 */
export function switchingOf(agent: LiveAgent, catalog: () => Catalog | undefined): Switching {
  let engine: [Services['compaction'] | undefined] | undefined
  function budget() {
    const config = (engine ??= [agent.service('compaction')])[0]?.config
    return config?.auto && config.headroomTokens !== undefined ? config : undefined
  }

  function thresholdOf(route: Route): number | undefined {
    const [config, model] = [budget(), findModel(catalog() ?? [], route)]
    if (!config || !model) return undefined
    const own = config.modelPolicies?.find((other) => sameModel(other, route))
    // Either way of saying how much to retain replaces the other.
    const policy = { ...config, ...(own?.retainRatio !== undefined && { retainTokens: undefined }), ...own }
    const { thresholdRatio = 0.8, headroomTokens = 0, retainRatio = 0.16, retainTokens } = policy
    const window = model.contextWindow ?? 0
    const usable = window - (agent.raw.options.maxTokens ?? model.outputCap ?? 0)
    const threshold = Math.floor(Math.min(window * thresholdRatio, usable - headroomTokens))
    return (retainTokens ?? Math.floor(usable * retainRatio)) < threshold ? threshold : NO_ROOM
  }

  const checks = agent.raw.model && budget()
  return {
    from: checks && agent.history.lastRequest?.route,
    room: (route) => Math.max(NO_ROOM, ((checks && thresholdOf(route)) ?? Infinity) - 1),
    compactsAt(route) {
      const threshold = thresholdOf(route)
      return threshold === NO_ROOM ? undefined : threshold
    },
  }
}
