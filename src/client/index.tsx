import type { ComponentType } from 'react'
import { ComposerControl } from './composer/control.tsx'
import { type ClientContext, clientHost } from './host/index.ts'
import { connectRemote } from './remote.ts'
import { Creator } from './settings/creator.ts'
import { SettingsPage } from './settings/page.tsx'
import { AppContext, texts } from './shared/app.ts'
import { Edits } from './shared/edits.ts'
import styles from './styles.ts'

export const inject = ['slots', 'connection']

export function apply(ctx: ClientContext): void {
  const host = clientHost(ctx)
  const remote = connectRemote(host)
  const app = { host, remote, edits: new Edits(remote), creator: new Creator(remote) }

  const inApp =
    <Props extends object>(Component: ComponentType<Props>) =>
    (props: Props) => (
      <AppContext.Provider value={app}>
        <Component {...props} />
      </AppContext.Provider>
    )

  ctx.effect(() => {
    const sheet = document.head.appendChild(Object.assign(document.createElement('style'), { textContent: styles }))
    return () => sheet.remove()
  })
  host.addToSlot('conversation.input.right', inApp(ComposerControl))
  host.addToSlot('settings.section', inApp(SettingsPage), () => texts[host.language()].title)
}
