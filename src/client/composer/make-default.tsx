import { sameValue } from '../../policy/input.ts'
import type { Layer } from '../../policy/layers.ts'
import type { Selection } from '../../policy/route.ts'
import { useText } from '../shared/app.ts'
import { Button, Icon, Row } from '../shared/controls.tsx'
import { selectionLabel, useCatalog } from '../shared/labels.tsx'
import { SaveNotice } from '../shared/notices.tsx'
import { savingAtOnce, useEditor } from '../shared/use-editor.ts'
import { useQuery } from '../shared/use-query.ts'

interface Props {
  selection: Selection
  disabled: boolean
}

function Buttons({ here, everywhere, selection, disabled }: Props & { here: Layer; everywhere: Layer }) {
  const t = useText()
  const targets = [
    { label: t.here, editor: savingAtOnce(useEditor('composer', here)) },
    { label: t.everywhere, editor: savingAtOnce(useEditor('composer', everywhere)) },
  ]
  return (
    <>
      <Row title={t.makeDefault} hint={t.startOn(selectionLabel(t, useCatalog(), selection))}>
        {targets.map(({ label, editor }) => {
          const done = !editor.locked && sameValue(editor.policy.model, selection)
          return (
            <Button
              key={label}
              disabled={disabled || editor.locked || done}
              onClick={() => editor.change({ model: selection })}
            >
              {done && <Icon name="check" />}
              {label}
            </Button>
          )
        })}
      </Row>
      {targets.map(({ label, editor }) => (
        <SaveNotice key={label} editor={editor} />
      ))}
    </>
  )
}

/** Makes the session's selection what new sessions start on, in its workspace or everywhere. */
export function MakeDefault({ workspace, ...props }: Props & { workspace: string }) {
  const here = useQuery('view', { scope: { kind: 'workspace', path: workspace } }).value
  const everywhere = here?.above.at(-1)
  return here && everywhere ? <Buttons here={here} everywhere={everywhere} {...props} /> : null
}
