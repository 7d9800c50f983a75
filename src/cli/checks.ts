import { existsSync, statSync } from 'node:fs'
import { nodeCanOpenStore } from '../db/connection.ts'
import { storeError } from '../db/faults.ts'
import { verify } from '../db/files.ts'
import { recordFolders } from '../db/folders/survey.ts'
import { limitsSavedIn, ruledFolders } from '../db/layers.ts'
import { checkNotLost } from '../db/marker.ts'
import { spoolFiles } from '../db/spool.ts'
import type { Store } from '../db/store.ts'
import type { Transaction } from '../db/transaction.ts'
import { findGaps } from '../home/gaps.ts'
import { type Profile, readProfiles } from '../home/profiles.ts'
import { vetAllowList } from '../policy/allow-list.ts'
import { PolicyError } from '../policy/errors.ts'
import { describeOrigin } from '../policy/scope.ts'

export interface Check {
  check: string
  status: 'ok' | 'warning' | 'problem'
  detail: string
  /** What to run to mend it. */
  commands?: string[]
}

export function checkNode(): Check {
  const fit = nodeCanOpenStore()
  return {
    check: 'node',
    status: fit ? 'ok' : 'problem',
    detail: process.version + (fit ? '' : '; needs 22.14 or later'),
  }
}

function doubtsAboutRules(tx: Transaction): string[] {
  const ofFolders = ruledFolders(tx).flatMap(({ path, orphaned }) => {
    if (orphaned) return `${path} is gone; its rules are orphaned (see show and unset)`
    return tx.disk.identityOf(path)
      ? []
      : `${path} is on a disk that records no birth times, so its rules will not follow a rename`
  })
  // Release 0.1.0 saved lists that are refused today.
  const ofLimits = limitsSavedIn(tx).flatMap(({ origin, allowed }) => {
    try {
      vetAllowList(allowed)
      return []
    } catch (error) {
      if (error instanceof PolicyError) return `${describeOrigin(origin)}: ${error.message}`
      throw error
    }
  })
  return [...ofFolders, ...ofLimits]
}

export async function checkStore(store: Store): Promise<Check[]> {
  const { path, marker, fault } = store.options
  const result = (status: Check['status'], detail: string, check = 'store'): Check => ({ check, status, detail })
  if (fault) return [result('problem', fault.message)]
  try {
    checkNotLost(store.options)
    if (!existsSync(path) || statSync(path).size === 0) {
      return [
        marker
          ? result('ok', `${path} will be created on first use`)
          : result('problem', `There is no store at ${path}`),
      ]
    }
    verify(path)
    const doubts = await store.writeWhenFree((tx) => (recordFolders(tx), doubtsAboutRules(tx)))
    const exposed = process.platform !== 'win32' && (statSync(path).mode & 0o077) !== 0
    return [
      result('ok', `${path} is sound and writable`),
      ...(exposed ? [result('warning', 'other users can read it; its mode should be 0600')] : []),
      ...spoolFiles(path).map((file) => result('warning', `${file} has records that DSH's next start will take in`)),
      ...doubts.map((doubt) => result('warning', doubt, 'rules')),
      ...(doubts.length === 0 ? [result('ok', 'none is orphaned', 'rules')] : []),
    ]
  } catch (error) {
    const named = storeError(path, error)
    if (named instanceof PolicyError) return [result('problem', named.message)]
    throw error
  }
}

const states: Record<Profile['state'], string> = {
  active: 'has the plugin',
  missing: 'lacks the plugin, and obeys no rule',
  disabled: 'has the plugin disabled, and obeys no rule',
  invalid: 'cannot run',
  computed: "computes the plugin's row with !!js, so it cannot be checked",
}

/** A profile that would ignore a saved limit is a problem. One that would only ignore defaults is a warning. */
export function checkProfiles(home: string, store: Store): Check[] {
  const gaps = findGaps(home, store)
  return readProfiles(home).map(({ name, state }) => {
    const check = `profile ${name}`
    const gap = gaps.find(({ profile }) => profile === name)
    if (!gap) return { check, status: state === 'active' ? 'ok' : 'warning', detail: states[state] }
    const { why, detail, commands } = gap
    const cause =
      why === 'other-store'
        ? `uses ${detail}, which lacks a limit that is saved in another store`
        : (detail ?? `${states[state]}, though a limit is saved`)
    return { check, status: 'problem', detail: cause, commands }
  })
}
