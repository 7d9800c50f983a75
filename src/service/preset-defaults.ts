import { type Failure, failure, failureOf, messageOf, PolicyError, policyError } from '../policy/errors.ts'
import { findById, sameName } from '../policy/input.ts'
import { inherited } from '../policy/layers.ts'
import type { Host, HostAgent } from './host/contract.ts'
import type { Journal } from './journal.ts'
import type { Sessions } from './sessions.ts'

/** The preset's ID as the host spells it, or `PRESET_UNAVAILABLE`. */
export async function checkPreset(host: Host, id: string): Promise<string> {
  const presets = await host.presets.list()
  const preset = findById(presets, id)
  if (preset) return preset.id
  const known = presets.map((other) => other.id).join(', ') || 'none'
  throw policyError('PRESET_UNAVAILABLE', `DSH has no usable preset ${id}. Choose one that it has (${known}).`)
}

/** Puts blank sessions on their default preset, unless one was chosen for them. */
export class PresetDefaults {
  private readonly failures = new WeakMap<HostAgent, Failure>()
  private readonly applying = new WeakMap<HostAgent, Promise<void>>()
  private readonly host: Host
  private readonly sessions: Sessions
  private readonly journal: Journal

  constructor(host: Host, sessions: Sessions, journal: Journal) {
    this.host = host
    this.sessions = sessions
    this.journal = journal
  }

  /** Starts at once, so that a prompt which arrives in the same instant is held until the preset is in place. */
  apply(agent: HostAgent): Promise<void> {
    const running = this.applying.get(agent)
    if (running) return running
    if (agent.parentId !== undefined || agent.history.hasTurns || !this.wanted(agent)) return Promise.resolve()
    const applying = agent.holdPrompts(() => this.select(agent)).finally(() => this.applying.delete(agent))
    this.applying.set(agent, applying)
    return applying
  }

  /** Why the first turn would run on another preset than its default. DSH fixes the preset with that turn. */
  obstacle(agent: HostAgent): Failure | undefined {
    return this.failures.get(agent)
  }

  turnEnded(agent: HostAgent): void {
    this.failures.delete(agent)
  }

  private async select(agent: HostAgent): Promise<void> {
    // The rule may change while a preset is being mounted.
    for (let wanted = this.wanted(agent); wanted; wanted = this.wanted(agent)) {
      try {
        const preset = await checkPreset(this.host, wanted)
        if (this.wanted(agent) !== wanted) continue
        const { presetSelections } = agent.history
        await this.host.presets.select(agent, preset)
        this.journal.fact(agent.key, 'preset', { preset, selections: presetSelections + 1 })
        if (agent.history.presetSelections === presetSelections) return
      } catch (error) {
        const cause = error instanceof PolicyError ? failureOf(error).message : `${messageOf(error)}.`
        const message = `The default preset could not be applied: ${cause} Send again to go on with ${agent.history.preset}.`
        this.failures.set(agent, failure('PRESET_UNAVAILABLE', message))
        return
      }
    }
  }

  /** The preset that the session should switch to, if any. */
  private wanted(agent: HostAgent): string | undefined {
    this.failures.delete(agent)
    const hostDefault = this.host.presets.defaultId()
    if (hostDefault === undefined) return undefined
    const { preset, presetSelections } = agent.history
    try {
      return this.sessions.read(agent, ({ layers, roles }, tx) => {
        const ours = this.sessions.facts(tx, agent.key).preset?.body
        const untouched = presetSelections === 0 && (preset === hostDefault || ours !== undefined)
        if (roles || !(untouched || (ours?.selections === presetSelections && ours.preset === preset))) return undefined
        const wanted = inherited(layers, 'preset')?.value ?? hostDefault
        return sameName(wanted, preset) ? undefined : wanted
      })
    } catch {
      // The store cannot be read, and the turn will say so.
      return undefined
    }
  }
}
