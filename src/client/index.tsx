import type { ComponentType, ReactNode } from 'react'
import * as z from 'zod/mini'
import { carryChoices } from './composer/carry.ts'
import { CommandRecord, noteCommand } from './composer/command.tsx'
import { ComposerControl } from './composer/control.tsx'
import { Dock } from './composer/dock.tsx'
import { SubagentLine } from './composer/subagent-line.tsx'
import { createEdits } from './drafts/edits.ts'
import { onPolicyCommand } from './host/commands.ts'
import { type ClientContext, clientHost, isSharedPage } from './host/index.ts'
import { connectRemote } from './remote.ts'
import { createCreator } from './settings/creator.ts'
import { SettingsPage } from './settings/page.tsx'
import { type App, AppContext, texts } from './shared/app.ts'
import { Kept } from './shared/kept.ts'
import { CatalogContext } from './shared/labels.tsx'
import { useQuery } from './shared/use-query.ts'
import styles from './styles.ts'

export const inject = ['slots', 'connection']

const WithCatalog = ({ children }: { children: ReactNode }) => (
  <CatalogContext.Provider value={useQuery('catalog', {}).value}>{children}</CatalogContext.Provider>
)

export function apply(ctx: ClientContext): void {
  if (isSharedPage()) return
  const host = clientHost(ctx)
  const remote = connectRemote(host)
  const app: App = {
    host,
    remote,
    edits: createEdits(remote),
    creator: createCreator(remote),
    commands: new Kept(),
    declinedOffers: new Kept({ storage: localStorage, name: 'declined', schema: z.boolean() }),
  }

  const inApp =
    <Props extends object>(Component: ComponentType<Props>) =>
    (props: Props) => (
      <AppContext.Provider value={app}>
        <WithCatalog>
          <Component {...props} />
        </WithCatalog>
      </AppContext.Provider>
    )

  ctx.effect(() => host.addStyles(styles))
  ctx.effect(() => {
    const listening = new AbortController()
    addEventListener('focus', () => void remote.invalidate(), listening)
    addEventListener('storage', () => app.creator.unsettled.reload(), listening)
    return () => {
      listening.abort()
      remote.queries.clear()
    }
  })
  ctx.inject?.(['sessions'], (scope) => scope.effect(() => carryChoices(app)))
  onPolicyCommand(ctx, (sessionId, typed) => void noteCommand(app, sessionId, typed))
  host.addToSlot('conversation.input.right', inApp(ComposerControl))
  // DSH's queue of messages is at 20, and is drawn to sit on the composer.
  host.addToSlot('conversation.input.dock', inApp(Dock), { order: 15 })
  host.addToSlot('conversation.session.header.utilities', inApp(SubagentLine))
  host.addToSlot('conversation.chat.commandview', inApp(CommandRecord), { key: 'policy' })
  host.addToSlot('settings.section', inApp(SettingsPage), { label: () => texts[host.language()].title })
}
