import * as z from 'zod/mini'
import { absolutePath } from '../db/folders/paths.ts'
import { homeFolder, journalModes, markerPath, type StoreOptions, storePath } from '../db/location.ts'
import { messageOf, policyError, PolicyError } from '../policy/errors.ts'
import { Id, parseInput, Path } from '../policy/input.ts'

const Schema = z.strictObject({
  /** The store's file. A relative path starts at DSH's home. */
  path: z.optional(Path),
  journalMode: z.optional(z.pipe(z.string().check(z.trim(), z.toLowerCase()), z.enum(journalModes))),
  /** Tools that reach a provider by themselves, by name. `allow` must list that provider. */
  toolProviders: z.optional(z.record(Id, Id)),
  /** The same for tools that start another product as a subagent, which `allowSubagents` limits too. */
  subagentProviders: z.optional(z.record(Id, Id)),
  /** Tools that the roles get beyond their own. */
  plannerTools: z.optional(z.array(Id)),
  executorTools: z.optional(z.array(Id)),
})
export type Config = z.input<typeof Schema>

export interface Settings {
  home: string
  store: StoreOptions
  toolProviders: Map<string, string>
  subagentProviders: Map<string, string>
  plannerTools: string[]
  executorTools: string[]
}

function settingsOf(config: z.output<typeof Schema>, home: string): Settings {
  const path = config.path ? absolutePath(config.path, home) : storePath(home)
  const external = {
    subagent_codex: 'codex',
    subagent_claude_code: 'claude-code',
    subagent_acp: 'acp',
    subagent_oar: 'oar',
    subagent_dsh_sdk: 'dsh-sdk',
  }
  return {
    home,
    store: { path, journalMode: config.journalMode, marker: markerPath(home, path) },
    toolProviders: new Map(Object.entries(config.toolProviders ?? {})),
    subagentProviders: new Map(Object.entries({ ...external, ...config.subagentProviders })),
    plannerTools: config.plannerTools ?? [],
    executorTools: config.executorTools ?? [],
  }
}

/** A throw here would stop DSH from booting. A bad config leaves the policy unknown instead, so turns are refused. */
export function readConfig(config: unknown, home = homeFolder(process.cwd())): Settings {
  try {
    return settingsOf(parseInput(Schema, config ?? {}), home)
  } catch (error) {
    if (!(error instanceof PolicyError)) throw error
    const settings = settingsOf({}, home)
    const message = `The config of dsh-model-policy is invalid (${messageOf(error)}). Correct it in cordis.patch.yml.`
    return { ...settings, store: { ...settings.store, fault: policyError('STORE_UNAVAILABLE', message) } }
  }
}
