import { explainSession, readTree, readTrees, readUsage } from '../../db/activity.ts'
import { conflictsOf } from '../../db/conflicts.ts'
import { isFolder } from '../../db/folders/paths.ts'
import { readLayers, ruledFolders, sharedTarget, type Target, viewPolicy } from '../../db/layers.ts'
import { catchUp } from '../../db/money/catch-up.ts'
import { currencyOf, readPrices } from '../../db/money/pricing.ts'
import { readPurse } from '../../db/money/purse.ts'
import { readReport } from '../../db/money/report.ts'
import { replaySave, savePolicy } from '../../db/policies.ts'
import { previewRebind, rebind } from '../../db/rebind.ts'
import type { Transaction } from '../../db/transaction.ts'
import { trustFile } from '../../db/trust.ts'
import type { Method, Request, Value } from '../../policy/api.ts'
import { failureOf } from '../../policy/errors.ts'
import { isRoute } from '../../policy/route.ts'
import { checkAgainstCatalog, checkChanges } from '../../policy/save-checks.ts'
import type { Scope } from '../../policy/scope.ts'
import { checkPreset } from '../agents/default-preset.ts'
import type { HostAgent } from '../host/contract.ts'
import type { Parts } from '../parts.ts'
import { sessionCreator } from '../roles/creations.ts'
import type { Binder } from '../sessions/binder.ts'
import { confinePick, recoverPick } from '../sessions/picks.ts'

export type Methods = { [Name in Method]: (request: Request<Name>) => Promise<Value<Name>> }

/** A lock that is held for longer than this shows as a store that cannot be written. */
const WRITABLE_WITHIN_MS = 300

/** The API's methods, on validated requests. */
export function createMethods(
  parts: Parts,
  binder: Binder,
  lastCommand: (sessionId: string) => Value<'lastCommand'>,
): Methods {
  const { host, store, journal, sessions, settings, health } = parts
  const hostFacts = async () => ({
    catalog: await host.catalog.load({ fresh: true }),
    hostDefault: host.defaultRoute(),
  })
  const refresh = (agents: HostAgent[]) => Promise.all(agents.map(({ router }) => router.refresh()))

  const fromLedger =
    <Asked, Answer>(read: (tx: Transaction, request: Asked) => Answer) =>
    async (request: Asked) => {
      await catchUp(store)
      return store.read((tx) => read(tx, request))
    }

  async function targetOf(scope: Scope): Promise<Target> {
    if (scope.kind !== 'session') return sharedTarget(scope)
    const session = await sessions.load(scope.sessionId)
    return sessions.read(session, ({ key, lineage }) => ({ key, root: lineage?.root }))
  }

  async function storeStatus(): Promise<Value<'status'>['store']> {
    // A full disk still grants the lock. Only a record that is waiting can show that fault, or its end.
    const error = await store
      .writeWhenFree(() => undefined, WRITABLE_WITHIN_MS)
      .then(() => journal.flush())
      .then(() => journal.fault, failureOf)
    return { path: store.path, writable: !error, error }
  }

  return {
    async view({ scope }) {
      const target = await targetOf(scope)
      return store.read((tx) => viewPolicy(tx, target))
    },

    async save(request) {
      const done = store.read((tx) => replaySave(tx, request))
      if (done) return done
      const { scope, set } = request
      const [target, catalog] = await Promise.all([targetOf(scope), host.catalog.load({ fresh: true })])
      const preset = set.preset && (await checkPreset(host, set.preset))
      const saved = await store.writeWhenFree((tx) =>
        savePolicy(tx, target, request, (changes, { policy }) =>
          checkAgainstCatalog(preset ? { ...changes, preset } : changes, policy, catalog),
        ),
      )
      if (scope.kind === 'workspace' && isRoute(set.model)) await confinePick(host, target.key.workspace, set.model)
      // A shared rule changes what DSH shows only for sessions that are blank or planning.
      const affected = (agent: HostAgent) =>
        scope.kind === 'session' ? agent.key.id === target.key.id : !agent.history.hasSent || 'planMode' in set
      await refresh(host.sessions.all().filter(affected))
      return saved
    },

    async previewSave({ scope, set }) {
      const [target, facts] = await Promise.all([targetOf(scope), hostFacts()])
      return { conflicts: store.read((tx) => conflictsOf(tx, target, checkChanges(set, scope), facts)) }
    },

    async trust(request) {
      const trusted = await store.writeWhenFree((tx) => trustFile(tx, request))
      await refresh(host.sessions.all())
      return trusted
    },

    create: sessionCreator(parts, binder),

    async explain({ sessionId }) {
      const [session, catalog] = await Promise.all([sessions.load(sessionId), host.catalog.load()])
      // The CLI and other processes save without telling us, so this is where an open page catches up.
      const router = host.sessions.live(sessionId)?.router
      if (router) await router.refresh()
      else recoverPick(parts, session)
      const { hasTurns, preset } = session.history
      const blank = hasTurns ? undefined : { preset, refusedPreset: router?.refusedPreset() }
      return { ...binder.read(session, (state, tx) => explainSession(tx, state, catalog)), ...blank }
    },

    lastCommand: async ({ sessionId }) => lastCommand(sessionId),

    catalog: () => host.catalog.load({ fresh: true }),

    async status() {
      // Only the page needs this, so it is kept out of DSH's boot.
      const { findGaps } = await import('../../home/gaps.ts')
      const ruled = store.read(ruledFolders)
      const known = host.sessions.workspaces()
      const others = ruled.filter(({ path }) => !known.some((workspace) => workspace.path === path))
      return {
        store: await storeStatus(),
        gaps: findGaps(settings.home, store),
        unsupported: host.unsupported(),
        presets: await host.presets.list(),
        hostDefault: host.defaultRoute(),
        workspaces: [...known, ...others.map(({ path }) => ({ path, title: path }))].map(({ path, title }) => ({
          path,
          title,
          hasRules: ruled.some((folder) => folder.path === path),
          orphaned: !isFolder(path),
        })),
      }
    },

    usage: fromLedger(readUsage),
    report: fromLedger(readReport),
    trees: fromLedger(readTrees),
    tree: fromLedger(readTree),
    prices: async (request) => store.read((tx) => readPrices(tx, request)),

    async budgets({ scope }) {
      const target = await targetOf(scope)
      return store.read((tx) => ({
        currency: currencyOf(tx)?.code,
        standings: readPurse(tx, readLayers(tx, target), target.root ?? target.key)?.standings ?? [],
      }))
    },

    tryNow: async ({ route }) => (health.tryNow(route), {}),

    previewRebind: async (move) => previewRebind(store, move, { facts: await hostFacts() }),

    async rebind(request) {
      journal.flush()
      const result = await rebind(store, request, { facts: await hostFacts() })
      await refresh(host.sessions.all())
      return result
    },
  }
}
