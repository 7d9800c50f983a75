import { join } from 'node:path'
import { pluginRow } from '../harness/index.ts'

/** Our plugin loads after the stand-in, and cannot see the services that newer releases have replaced. */
const standIn = (features: object) => ({
  patch: [
    pluginRow('stand-in', join(import.meta.dirname, 'stand-in/index.mjs'), features),
    { id: 'model-policy', inject: ['sessionController'], isolate: { apiProxy: true, sessionPersistence: true } },
  ],
})

const standIns = {
  'a stand-in for 0.1.2 to 0.1.5': standIn({}),
  'a stand-in for 0.1.6 to early 0.2.1': standIn({ awaited: true }),
  'a stand-in for late 0.2.1 to 0.2.2': standIn({ awaited: true, ownSelection: true }),
  'a stand-in for 0.2.3': standIn({ awaited: true, ownSelection: true, late: true }),
}

/** The stand-ins reshape 0.1.0-rc.8, so another installed DSH runs alone. */
export const generations = Object.entries({ 'the installed DSH': {}, ...(!process.env.DSH_BIN && standIns) })

/** For what only some releases do. `middle` is the last without `agent.model`. */
export const [earliest, middle, , newest] = process.env.DSH_BIN ? [] : Object.values(standIns)
