import { lastSeenOfHost } from '../../db/conflicts.ts'
import { HOST } from '../../db/facts.ts'
import { surveyFolders } from '../../db/folders/survey.ts'
import { STORE_FAULTS, unlessFails } from '../../policy/errors.ts'
import { type Route, sameRoute } from '../../policy/route.ts'
import type { HostAgent } from '../host/contract.ts'
import type { Parts } from '../parts.ts'

/** Has the store remember what a process with no DSH, or a later day, could not see. Whatever fails is tried next time. */
export function watchSurroundings({ host, store, journal }: Parts) {
  let recorded: Route | undefined
  return {
    noteWorkspace({ key, parentId }: HostAgent): void {
      const sharedWithParent = parentId !== undefined && host.sessions.live(parentId)?.key.workspace === key.workspace
      if (key.workspace && !sharedWithParent) unlessFails(STORE_FAULTS, () => surveyFolders(store, key.workspace))
    },
    noteHostDefault(): void {
      const defaultRoute = host.defaultRoute()
      if (!defaultRoute || sameRoute(defaultRoute, recorded)) return
      const stored = unlessFails(STORE_FAULTS, () => store.read(lastSeenOfHost))
      if (!stored) return
      if (!sameRoute(stored.hostDefault, defaultRoute)) journal.fact(HOST, 'host', { defaultRoute })
      recorded = defaultRoute
    },
  }
}

export type Surroundings = ReturnType<typeof watchSurroundings>
