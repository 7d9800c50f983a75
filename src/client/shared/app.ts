import { createContext, useContext, useSyncExternalStore } from 'react'
import type { Value } from '../../policy/api.ts'
import type { Edits } from '../drafts/edits.ts'
import type { ClientHost } from '../host/index.ts'
import type { Remote } from '../remote.ts'
import type { Creator } from '../settings/creator.ts'
import { en, type Text } from '../text/en.ts'
import { zh } from '../text/zh.ts'
import type { Kept } from './kept.ts'

export interface App {
  host: ClientHost
  remote: Remote
  edits: Edits
  creator: Creator
  /** The outcome of each session's latest `/policy`. */
  commands: Kept<Value<'lastCommand'>>
  /** Branches in which the user did not want the choices of the conversation that they came from. */
  declinedOffers: Kept<boolean>
}

export const AppContext = createContext<App | undefined>(undefined)

export function useApp(): App {
  const app = useContext(AppContext)
  if (!app) throw new Error('A model-policy component was rendered outside its slot')
  return app
}

export const useKept = <T>(kept: Kept<T>): Readonly<Record<string, T>> => useSyncExternalStore(kept.subscribe, kept.get)

export const texts = { en, zh }

export function useText(): Text {
  const { host } = useApp()
  return texts[useSyncExternalStore(host.onLanguage, host.language)]
}
