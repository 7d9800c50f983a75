import type { Route } from '../../policy/route.ts'

// The only part of the client that knows how DSH releases differ.

type Dispose = () => void

interface Observable<Snapshot> {
  getSnapshot(): Snapshot
  subscribe(listener: () => void): Dispose
}

interface SessionRow {
  displayTitle?: string
  agentPreset?: string
  projectionValues?: { agentPreset?: string; subagent?: SubagentEntry | null }
  blank?: boolean
  retainedBy?: { mainView?: number }
  parentId?: string
  origin?: string
}

interface SubagentEntry {
  id?: string
  label?: string
  mode?: string
}

export interface Workspace {
  workspaceId: string
  path: string
}

interface SlotOptions {
  label?: () => string
  key?: string
  order?: number
}

interface Services {
  inputTriggers: { registerSource(source: object): Dispose }
  connection: {
    rpc: {
      call(
        channel: string,
        endpoint: string,
        payload: object,
        signal: AbortSignal,
      ): Promise<{ ok: boolean; value?: unknown; error?: { message: string } }>
    }
  }
  locale: Observable<{ active: string }>
  sessions: {
    list: Observable<{
      current?: string
      byId: Record<string, SessionRow>
      subagentsByParent?: Record<string, { entries: readonly SubagentEntry[] }>
    }>
    open?(id: string): void
    refreshProjections?(sessionId: string): Promise<void>
    refreshSubagents?(parentSessionId: string): Promise<void>
    openSubagent?(address: { parentSessionId: string; childSessionId: string; mode?: string }): void
    noteAgentPreset?(id: string, preset: string): void
    create?: (options: { workspaceId: string }) => Promise<string>
  }
  workspaces: {
    list: Observable<{
      items: readonly (Workspace & { sessionIds: readonly string[] })[]
      archivedSessionIds?: readonly string[]
    }>
  }
  uiWorkspace: { openSession?(id: string): unknown }
  modelDirectories: {
    directoryFor(id: string): {
      store?: Observable<{ current?: Route | null; status?: string }>
      load(): Promise<unknown>
    }
  }
  slots: {
    entries?(slot: string): readonly { inject?: (sessionId: string) => { load?: () => unknown } }[]
    inject(slot: string, register: () => Dispose): unknown
    register(options: { name: string; id: string; order: number } & SlotOptions, component: unknown): Dispose
  }
}

export interface ClientContext {
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined
  effect(install: () => Dispose): unknown
  on?(event: 'command/executed', listener: (sessionId: string, name: string) => unknown): unknown
  inject?(names: (keyof Services)[], callback: (scope: ClientContext) => unknown): unknown
}

/** A session that was just created takes a moment to reach the browser's list. */
const LISTED_WITHIN_MS = 5000

/** A shared session's page loads every plugin of its owner, and may call none of ours. */
export const isSharedPage = (): boolean => '__DSH_LIVESHARE_VIEWER__' in globalThis

export function clientHost(ctx: ClientContext) {
  const sessionList = () => ctx.get('sessions')?.list.getSnapshot()

  function watch(...observables: (Observable<unknown> | undefined)[]) {
    return (listener: () => void): Dispose => {
      const stops = observables.map((observable) => observable?.subscribe(listener))
      return () => stops.forEach((stop) => stop?.())
    }
  }

  /** DSH throws for a session that has no picker, and on some releases if we ask before the picker has. */
  function directory(id: string) {
    try {
      return ctx.get('modelDirectories')?.directoryFor(id)
    } catch {
      return undefined
    }
  }

  /** Newer releases have it on the session's row. Older ones have it once the parent's subagents were loaded. */
  function subagent(id: string): SubagentEntry | undefined {
    const { byId, subagentsByParent } = sessionList() ?? {}
    const { parentId = '', projectionValues } = byId?.[id] ?? {}
    return projectionValues?.subagent ?? subagentsByParent?.[parentId]?.entries.find((entry) => entry.id === id)
  }

  function currentSession(): string | undefined {
    const { current, byId = {} } = sessionList() ?? {}
    const shown = Object.keys(byId).filter((id) => (byId[id]?.retainedBy?.mainView ?? 0) > 0)
    return current ?? (shown.length === 1 ? shown[0] : undefined)
  }

  const host = {
    async call(method: string, request: object, signal: AbortSignal): Promise<unknown> {
      const reply = await ctx
        .get('connection')
        ?.rpc.call('/api', `modelPolicy/${method}`, { args: { request } }, signal)
      if (reply?.ok) return reply.value
      throw new Error(reply?.error?.message ?? 'DSH has no connection')
    },

    addToSlot(name: string, component: unknown, options?: SlotOptions): void {
      const slots = ctx.get('slots')
      slots?.inject(name, () => slots.register({ name, id: 'model-policy', order: 25, ...options }, component))
    },

    /** Returns how to remove it. DSH gives a sheet with no owner to the next plugin that loads, and removes it with that one. */
    addStyles(textContent: string): Dispose {
      const sheet = Object.assign(document.createElement('style'), { textContent })
      sheet.dataset.plugin = 'dsh-model-policy'
      document.head.append(sheet)
      return () => sheet.remove()
    },

    language: (): 'en' | 'zh' => (ctx.get('locale')?.getSnapshot().active.startsWith('zh') ? 'zh' : 'en'),
    onLanguage: (listener: () => void) => watch(ctx.get('locale'))(listener),

    currentSession,
    isBlank: (id: string) => sessionList()?.byId[id]?.blank === true,
    isSubagent: (id: string) => sessionList()?.byId[id]?.origin === 'subagent',
    branchedFrom: (id: string): string | undefined =>
      host.isSubagent(id) ? undefined : sessionList()?.byId[id]?.parentId,
    /** As DSH shows it: a subagent goes by the label that its parent gave it. */
    titleOf: (id: string): string | undefined => subagent(id)?.label ?? sessionList()?.byId[id]?.displayTitle,
    async loadSubagents(parentId: string): Promise<void> {
      const sessions = ctx.get('sessions')
      await (sessions?.refreshSubagents?.(parentId) ?? sessions?.refreshProjections?.(parentId))
    },
    /** The roots that have these words in their own name or ID, or in a subagent's. */
    rootsNamed(text: string): string[] {
      const byId = sessionList()?.byId ?? {}
      const found = new Set(
        Object.keys(byId).filter((id) => `${id} ${host.titleOf(id) ?? ''}`.toLowerCase().includes(text.toLowerCase())),
      )
      for (const id of found) if (host.isSubagent(id) && byId[id]?.parentId) found.add(byId[id].parentId)
      return [...found].filter((id) => !host.isSubagent(id))
    },
    /** Calls back when a session may have started or ended a turn, or its picker may have changed. */
    onSession: (id: string, listener: () => void) => watch(ctx.get('sessions')?.list, directory(id)?.store)(listener),
    presetOf(id: string): string | undefined {
      const row = sessionList()?.byId[id]
      return row?.projectionValues?.agentPreset ?? row?.agentPreset
    },
    /** DSH can list a new session with the preset that it was created with, and miss that we changed it. */
    notePreset(id: string, preset: string): void {
      if (host.isBlank(id) && host.presetOf(id) !== preset) ctx.get('sessions')?.noteAgentPreset?.(id, preset)
    },
    /** The new-session screen's preset chip does not notice a switch that it did not make. */
    refreshPresetChip(id: string): void {
      for (const chip of ctx.get('slots')?.entries?.('conversation.hero.agentPreset') ?? []) {
        void Promise.resolve()
          .then(() => chip.inject?.(id).load?.())
          .catch(() => undefined)
      }
    },
    pickerOf: (id: string) => directory(id)?.store?.getSnapshot().current ?? undefined,
    refreshPicker(id: string): void {
      const picker = directory(id)
      // A load would cancel a pick that is on its way. One that fails shows in the picker itself.
      if (picker?.store?.getSnapshot().status !== 'selecting') picker?.load().catch(() => undefined)
    },

    /** The one workspace that holds the session on screen, or its root. Never a guess. */
    currentWorkspace(): Workspace | undefined {
      const byId = sessionList()?.byId ?? {}
      const line = new Set([currentSession()])
      for (const id of line) if (id !== undefined && byId[id]?.origin === 'subagent') line.add(byId[id].parentId)
      const items = ctx.get('workspaces')?.list.getSnapshot().items ?? []
      const holders = items.filter(({ sessionIds }) => sessionIds.some((id) => line.has(id)))
      return holders.length === 1 ? holders[0] : undefined
    },
    onLists: (listener: () => void) => watch(ctx.get('sessions')?.list, ctx.get('workspaces')?.list)(listener),

    /** DSH closes an archived session as soon as it is opened. */
    canOpen: (id: string): boolean => !ctx.get('workspaces')?.list.getSnapshot().archivedSessionIds?.includes(id),
    async openSession(id: string): Promise<void> {
      const deadline = Date.now() + LISTED_WITHIN_MS
      const listed = () => sessionList()?.byId[id] !== undefined
      while (!listed() && Date.now() < deadline) await new Promise((resolve) => setTimeout(resolve, 50))
      const [navigation, sessions, row] = [ctx.get('uiWorkspace'), ctx.get('sessions'), sessionList()?.byId[id]]
      const parentSessionId = row?.origin === 'subagent' ? row.parentId : undefined
      if (parentSessionId) await host.loadSubagents(parentSessionId)
      if (parentSessionId && sessions?.openSubagent) {
        return sessions.openSubagent({
          parentSessionId,
          childSessionId: id,
          mode: subagent(id)?.mode,
        })
      }
      if (navigation?.openSession) await navigation.openSession(id)
      else sessions?.open?.(id)
    },

    canLeaveBlank: (id: string) => sessionList()?.byId[id]?.blank === true && ctx.get('sessions')?.create !== undefined,
    async startOrdinarySession(): Promise<void> {
      const workspaceId = host.currentWorkspace()?.workspaceId
      const id = workspaceId && (await ctx.get('sessions')?.create?.({ workspaceId }))
      if (id) await host.openSession(id)
    },
  }
  return host
}

export type ClientHost = ReturnType<typeof clientHost>
