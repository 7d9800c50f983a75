import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Command } from 'commander'
import { absolutePath, canonicalFolder, enclosingFolders } from '../db/folders.ts'
import { homeFolder, storePath } from '../db/location.ts'
import { Store } from '../db/store.ts'
import { policyError } from '../policy/errors.ts'

export const home = (): string => homeFolder(process.env.PWD ?? process.cwd())

/** Where a relative path starts. `dsh plugin … exec` runs us in the profile's folder, but leaves `$PWD` alone. */
export function userFolder(): string | undefined {
  const inProfile = enclosingFolders(process.cwd()).includes(canonicalFolder(join(home(), 'profiles')))
  return inProfile ? process.env.PWD : process.cwd()
}

export const typedPath = (text: string): string => absolutePath(text, userFolder())

export function pathOf(command: Command): string {
  const { store } = command.optsWithGlobals<{ store?: string }>()
  return store === undefined ? storePath(home()) : typedPath(store)
}

/** Runs `work` on the store. Only a command that saves may create a store at a path that was typed. */
export async function withStore<T>(command: Command, work: (store: Store) => T | Promise<T>): Promise<T> {
  const path = pathOf(command)
  if (command.name() !== 'set' && path !== storePath(home()) && !existsSync(path)) {
    throw policyError('STORE_UNAVAILABLE', `There is no store at ${path}. Check --store.`)
  }
  const store = new Store({ path })
  try {
    store.read(() => undefined)
    return await work(store)
  } finally {
    store.close()
  }
}
