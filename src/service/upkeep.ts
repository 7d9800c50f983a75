import { messageOf } from '../policy/errors.ts'
import type { Host, HostAgent } from './host/contract.ts'
import type { PresetDefaults } from './preset-defaults.ts'
import type { Router } from './router.ts'

/** Keeps what DSH shows of a session, its preset and its picker, in step with what its next turn will use. */
export class Upkeep {
  private readonly host: Host
  private readonly router: Router
  private readonly presets: PresetDefaults
  /** Agents whose picker had to go on showing a running turn's route. */
  private readonly behind = new WeakSet<HostAgent>()
  private stopped = false

  constructor(host: Host, router: Router, presets: PresetDefaults) {
    this.host = host
    this.router = router
    this.presets = presets
  }

  /** Never rejects: the next turn checks everything again. */
  async refresh(agent: HostAgent): Promise<void> {
    try {
      await Promise.all([this.presets.apply(agent), this.host.catalog.load()])
      if (this.stopped || this.host.sessions.live(agent.key.id) !== agent) return
      const running = this.router.running(agent)
      if (running) this.behind.add(agent)
      // An idle subagent is not shown anywhere; its next turn selects for it.
      if (running ?? agent.parentId === undefined)
        await this.host.picker.show(agent, running ?? this.router.preview(agent))
    } catch (error) {
      this.host.warn(`Session ${agent.key.id} could not be refreshed: ${messageOf(error)}`)
    }
  }

  async refreshAll(affected: (agent: HostAgent) => boolean = () => true): Promise<void> {
    await Promise.all(
      this.host.sessions
        .all()
        .filter(affected)
        .map((agent) => this.refresh(agent)),
    )
  }

  turnEnded(agent: HostAgent): void {
    if (this.behind.delete(agent)) void this.refresh(agent)
  }

  stop(): void {
    this.stopped = true
  }
}
