import { CATALOG, HOST, readFacts } from '../../db/facts.ts'
import { surveyFolders } from '../../db/folders/survey.ts'
import type { Body } from '../../db/kinds.ts'
import type { SessionKey } from '../../policy/binding.ts'
import type { Catalog } from '../../policy/catalog.ts'
import { shellWord } from '../../policy/commands.ts'
import { STATE_FAULTS, STORE_FAULTS, unlessFails } from '../../policy/errors.ts'
import { sameValue } from '../../policy/input.ts'
import { untrustedFiles } from '../../policy/trust.ts'
import type { HostAgent } from '../host/contract.ts'
import type { Parts } from '../parts.ts'

/** Has the store remember what a process with no DSH, or a later day, could not see. Whatever fails is tried next time. */
export function watchSurroundings({ host, store, journal, sessions }: Parts) {
  const recorded = new Map<string, unknown>()
  const announced = new Set<string>()

  function note<K extends 'host' | 'catalog'>(subject: SessionKey, kind: K, body: Body<K>): void {
    if (sameValue(recorded.get(kind), body)) return
    const stored = unlessFails(STORE_FAULTS, () => store.read((tx) => readFacts(tx, subject)))
    if (!stored) return
    if (!sameValue(stored[kind]?.body, body)) journal.fact(subject, kind, body)
    recorded.set(kind, structuredClone(body))
  }

  return {
    noteWorkspace({ key, parentId }: HostAgent): void {
      const sharedWithParent = parentId !== undefined && host.sessions.live(parentId)?.key.workspace === key.workspace
      if (key.workspace && !sharedWithParent) unlessFails(STORE_FAULTS, () => surveyFolders(store, key.workspace))
    },
    /** Says once, on stderr, that a policy file waits to be trusted. A headless run has no other way to show it. */
    announceFiles(agent: HostAgent): void {
      const files = unlessFails(STATE_FAULTS, () => sessions.read(agent, ({ layers }) => untrustedFiles(layers))) ?? []
      for (const { path, folder, changes } of files.filter(
        (file) => file.changes.length > 0 && !announced.has(file.path),
      )) {
        announced.add(path)
        const waiting = changes.map(({ field }) => field).join(', ')
        host.tell(
          `${path} is waiting to be trusted (${waiting}). Review it with: dsh-model-policy trust --workspace ${shellWord(folder)}`,
        )
      }
    },
    /** The models are listed again whenever DSH's settings change, and its default is one of those. */
    noteCatalog: (providers: Catalog): void => {
      note(CATALOG, 'catalog', { providers })
      const defaultRoute = host.defaultRoute()
      if (defaultRoute) note(HOST, 'host', { defaultRoute })
    },
  }
}

export type Surroundings = ReturnType<typeof watchSurroundings>
