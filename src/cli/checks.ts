import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod/mini'
import { nodeCanOpenStore } from '../db/connection.ts'
import { verify } from '../db/files.ts'
import { ruledFolders } from '../db/policies.ts'
import { Store } from '../db/store.ts'
import { messageOf } from '../policy/errors.ts'

export interface Check {
  check: string
  status: 'ok' | 'warning' | 'problem'
  detail: string
}

const Profile = z.object({ dsh: z.object({ profile: z.object({ bundles: z.array(z.string()) }) }) })

export function checkNode(): Check {
  const fit = nodeCanOpenStore()
  return {
    check: 'node',
    status: fit ? 'ok' : 'problem',
    detail: process.version + (fit ? '' : '; needs 22.14 or later'),
  }
}

export async function checkStore(path: string): Promise<Check[]> {
  const result = (status: Check['status'], detail: string, check = 'store'): Check => ({ check, status, detail })
  if (!existsSync(path) || statSync(path).size === 0) return [result('ok', `${path} will be created on first use`)]
  const store = new Store({ path })
  try {
    verify(path)
    const orphans = (await store.writeWhenFree(ruledFolders)).filter(({ orphaned }) => orphaned)
    const exposed = process.platform !== 'win32' && (statSync(path).mode & 0o077) !== 0
    return [
      result('ok', `${path} is sound and writable`),
      ...(exposed ? [result('warning', 'other users can read it; its mode should be 0600')] : []),
      ...orphans.map((folder) =>
        result('warning', `${folder.path} is gone; its rules are orphaned (see show and unset)`, 'rules'),
      ),
      ...(orphans.length === 0 ? [result('ok', 'none is orphaned', 'rules')] : []),
    ]
  } catch (error) {
    return [result('problem', messageOf(error))]
  } finally {
    store.close()
  }
}

/** Profiles share their sessions, so one that lacks the plugin runs them free of every rule. */
export function checkProfiles(home: string): Check[] {
  const folder = join(home, 'profiles')
  const names = existsSync(folder)
    ? readdirSync(folder).filter((name) => existsSync(join(folder, name, 'package.json')))
    : []
  return names.map((name) => {
    const check = `profile ${name}`
    try {
      const manifest = Profile.safeParse(JSON.parse(readFileSync(join(folder, name, 'package.json'), 'utf8')))
      if (manifest.data?.dsh.profile.bundles.includes('dsh-model-policy'))
        return { check, status: 'ok', detail: 'has the plugin' }
      return {
        check,
        status: 'warning',
        detail: `lacks the plugin and obeys no rule; add it with dsh plugin --profile ${name} add`,
      }
    } catch (error) {
      return { check, status: 'warning', detail: `its package.json cannot be read: ${messageOf(error)}` }
    }
  })
}
