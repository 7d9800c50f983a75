import { Store } from '../db/store.ts'
import { Audit } from './audit.ts'
import { Binder } from './binder.ts'
import { runCommand } from './command.ts'
import type { Settings } from './config.ts'
import { Creations } from './creations.ts'
import { Gate } from './gate.ts'
import type { Host } from './host/contract.ts'
import { Journal } from './journal.ts'
import { createMethods } from './methods.ts'
import { Picks } from './picks.ts'
import { PresetDefaults } from './preset-defaults.ts'
import { Roles } from './roles.ts'
import { Router } from './router.ts'
import { serve } from './serve.ts'
import { Sessions } from './sessions.ts'
import { Upkeep } from './upkeep.ts'

/** Puts the service together on a host, and returns how to stop it. */
export function startService(host: Host, settings: Settings): () => void {
  const store = new Store(settings.store)
  const journal = new Journal(store, (message) => host.warn(message))
  const sessions = new Sessions(host, store, journal)
  const binder = new Binder(host, store, sessions)
  const roles = new Roles(host, store, binder)
  const picks = new Picks(store, sessions, journal)
  const presets = new PresetDefaults(host, sessions, journal)
  const router = new Router(host, binder, journal, (agent) => roles.obstacle(agent) ?? presets.obstacle(agent))
  const gate = new Gate(host, sessions, router, new Audit(sessions, journal), settings)
  const upkeep = new Upkeep(host, router, presets)
  const creations = new Creations(host, store, roles, settings)
  const methods = createMethods({ host, store, journal, sessions, binder, creations, upkeep })

  if (settings.store.fault) host.warn(settings.store.fault.message)
  host.publish(serve(methods))
  host.listen({
    admit(agent) {
      try {
        picks.catchUp(agent)
        roles.admit(agent)
      } catch (error) {
        // A root always opens, so that its history can be read. Its turns say what is wrong.
        if (agent.parentId !== undefined) throw error
      }
    },
    changed: (agent) => void upkeep.refresh(agent),
    prompted: (agent) => void presets.apply(agent),
    picked(agent, route) {
      picks.record(agent, route)
      router.picked(agent)
      void upkeep.refresh(agent)
    },
    selected: ({ key }, seq) => journal.fact(key, 'selected', { seq }),
    turnStarted: (agent) => router.turnStarted(agent),
    claimed: (agent, message) => router.claimed(agent, message),
    beforeStep: (agent) => void roles.obstacle(agent),
    plan: (agent) => router.plan(agent),
    commit: (agent) => router.commit(agent),
    refused: (agent, refusal) => gate.refused(agent, refusal),
    turnEnded(agent) {
      router.turnEnded(agent)
      presets.turnEnded(agent)
      upkeep.turnEnded(agent)
    },
    call: (call) => gate.call(call),
    searched: (agent, model) => gate.searched(agent, model),
    checkTool: (agent, tool) => gate.checkTool(agent, tool),
    command: (agent, input) => runCommand(methods, agent, input),
  })

  return () => {
    upkeep.stop()
    journal.close()
  }
}
