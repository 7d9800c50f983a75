import { hostname } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  append,
  creationSubject,
  type Fact,
  folderSubject,
  GLOBAL,
  readFacts,
  replay,
  type RequestKey,
  requestKey,
} from '../db/facts.ts'
import { isFolder } from '../db/folders.ts'
import type { Body } from '../db/kinds.ts'
import { checkRevision, readLayers } from '../db/policies.ts'
import type { Store, Transaction } from '../db/store.ts'
import type { Request, Value } from '../policy/api.ts'
import { complete } from '../policy/catalog.ts'
import { failureOf, messageOf, PolicyError, policyError } from '../policy/errors.ts'
import { inherited } from '../policy/layers.ts'
import { checkUsable, limitsOf } from '../policy/limits.ts'
import { checkPlannerTools, roleTools } from '../policy/roles.ts'
import type { Route } from '../policy/route.ts'
import type { Settings } from './config.ts'
import { derivedId } from './derived-id.ts'
import type { Host, Workspace } from './host/contract.ts'
import { checkPreset } from './preset-defaults.ts'
import type { Roles } from './roles.ts'

type Intent = Body<'creation'>

/** How long another live process may work on a creation before we take it over. */
const LEASE_MS = 20_000

const self = { host: hostname(), pid: process.pid }

function heldByAnother({ body: { owner }, at }: Fact<'creation'>): boolean {
  if (!owner || Date.now() - at > LEASE_MS) return false
  if (owner.host !== self.host) return true
  try {
    return owner.pid !== self.pid && process.kill(owner.pid, 0)
  } catch {
    return false
  }
}

function enabledRoles(tx: Transaction, expectedRevision: number): { planner: Route; executor: Route } {
  const saved = readFacts(tx, GLOBAL).policy
  checkRevision(saved, { kind: 'global' }, expectedRevision, ['roles'])
  const { enabled, planner, executor } = saved?.body.policy.roles ?? {}
  if (enabled && planner && executor) return { planner, executor }
  throw policyError('ROLES_DISABLED', 'Roles are off. Turn them on in Settings → Model policy → Roles.')
}

const withOutcome = (error: unknown, outcome: 'not-created' | 'uncertain') =>
  new PolicyError({ ...failureOf(error), outcome }, { cause: error })

/** Creates each dedicated session exactly once: commit the intent, then create, bind, flush and attach. */
export class Creations {
  private readonly running = new Map<string, Promise<Value<'create'>>>()
  private readonly host: Host
  private readonly store: Store
  private readonly roles: Roles
  private readonly settings: Settings

  constructor(host: Host, store: Store, roles: Roles, settings: Settings) {
    this.host = host
    this.store = store
    this.roles = roles
    this.settings = settings
  }

  create(request: Request<'create'>): Promise<Value<'create'>> {
    const once = requestKey('create', request)
    const id = once.requestId + once.fingerprint
    const attempt = this.running.get(id) ?? this.attempt(request, once).finally(() => this.running.delete(id))
    this.running.set(id, attempt)
    return attempt
  }

  private async attempt(request: Request<'create'>, once: RequestKey): Promise<Value<'create'>> {
    const sessionId = `session-${derivedId('planner', request.requestId)}`
    const latest = (tx: Transaction) =>
      replay(tx, 'creation', once) && readFacts(tx, creationSubject(sessionId)).creation
    /** Another process may commit the intent while we check, and then our refusal is beside the point. */
    const unlessBegun = (refusal: unknown): Intent => {
      const committed = this.store.read(latest)
      if (committed) return committed.body
      throw refusal
    }
    // Until the store has answered, an earlier attempt may have made the session.
    let begun = true
    try {
      for (;;) {
        const known = this.store.read(latest)
        if (known?.body.state === 'attached') return { sessionId }
        begun = known !== undefined
        const intent = known?.body ?? (await this.intend(request).catch(unlessBegun))
        const claimed = await this.store.writeWhenFree((tx) => {
          const current = latest(tx)
          if (current?.revision !== known?.revision || (current && heldByAnother(current))) return false
          if (!current) enabledRoles(tx, request.expectedRevision)
          append(tx, creationSubject(sessionId), 'creation', { ...intent, owner: self }, current ? undefined : once)
          return true
        })
        begun = true
        if (claimed) await this.carryOut(sessionId, intent)
        else await sleep(50)
      }
    } catch (error) {
      const conflict = error instanceof PolicyError && error.is('REQUEST_CONFLICT')
      throw withOutcome(error, begun && !conflict ? 'uncertain' : 'not-created')
    }
  }

  /** Checks everything that can be checked before anything exists, so that a refusal leaves the UUID unused. */
  private async intend({ requestId, workspaceId, expectedRevision }: Request<'create'>): Promise<Intent> {
    const missing = this.host.unsupported().find(({ feature }) => feature === 'roles')
    if (missing) throw policyError('UNSUPPORTED', `Dedicated sessions cannot be created. ${missing.reason}`)
    const routes = this.store.read((tx) => enabledRoles(tx, expectedRevision))
    const workspace = this.workspace(workspaceId).path
    const layers = this.store.read((tx) => readLayers(tx, { key: folderSubject(workspace) }))
    const catalog = await this.host.catalog.load({ fresh: true })

    const grant = (role: 'planner' | 'executor') => {
      const route = complete(catalog, routes[role])
      const unusable = checkUsable(catalog, limitsOf(layers, role === 'executor'), route)
      if (unusable) throw new PolicyError(unusable)
      return { route, tools: [...roleTools[role], ...this.settings[`${role}Tools`]] }
    }
    const roles = { planner: grant('planner'), executor: grant('executor') }

    const wanted = inherited(layers, 'preset')?.value ?? this.host.presets.defaultId()
    const preset = wanted && (await checkPreset(this.host, wanted))
    const tools = preset && (await this.host.presets.toolsOf(preset))
    const unfit = tools && checkPlannerTools((tool) => tools.has(tool), preset)
    if (unfit) throw new PolicyError(unfit)
    return { requestId, state: 'intended', workspaceId, workspace, preset, roles }
  }

  /** Every step is safe to repeat, so a retry resumes wherever the last attempt died. */
  private async carryOut(sessionId: string, { owner: _earlier, ...intent }: Intent): Promise<void> {
    const record = (state: Intent['state']) =>
      this.store.writeWhenFree((tx) => append(tx, creationSubject(sessionId), 'creation', { ...intent, state }))
    try {
      const workspace = this.workspace(intent.workspaceId, intent.workspace)
      const agent = await this.host.sessions.open(sessionId, intent.workspace, intent.preset)
      this.roles.bind(agent)
      await this.host.sessions.flush(agent)
      await workspace.attach(sessionId)
      await record('attached')
    } catch (error) {
      // Gives up the lease. If that cannot be written either, it runs out.
      await record('intended').catch(() => undefined)
      const message = `Session ${sessionId} may or may not exist: ${messageOf(error)} Retry with the same request ID.`
      throw policyError('CREATE_UNCERTAIN', message, error)
    }
  }

  /** A workspace that was removed and added again has a new ID, so a retry also knows it by its path. */
  private workspace(id: string, path?: string): Workspace {
    const workspace = this.host.sessions.workspaces().find((known) => known.id === id || known.path === path)
    if (workspace && isFolder(workspace.path)) return workspace
    const cause = workspace ? `The folder ${workspace.path} is gone` : `DSH has no workspace ${path ?? id}`
    throw policyError('WORKSPACE_UNAVAILABLE', `${cause}. Restore it, or choose another.`)
  }
}
