import { createContext, useContext, useSyncExternalStore } from 'react'
import type { ClientHost } from '../host/index.ts'
import type { Remote } from '../remote.ts'
import type { Creator } from '../settings/creator.ts'
import { en, type Text } from '../text/en.ts'
import { zh } from '../text/zh.ts'
import type { Edits } from './edits.ts'
import type { Kept } from './kept.ts'

export interface App {
  host: ClientHost
  remote: Remote
  edits: Edits
  creator: Creator
}

export const AppContext = createContext<App | undefined>(undefined)

export function useApp(): App {
  const app = useContext(AppContext)
  if (!app) throw new Error('A model-policy component was rendered outside its slot')
  return app
}

export const useKept = <T>(kept: Kept<T>): T => useSyncExternalStore(kept.subscribe, kept.get)

export const texts = { en, zh }

export function useText(): Text {
  const { host } = useApp()
  return texts[useSyncExternalStore(host.onLanguage, host.language)]
}
