import { useEffect, useRef } from 'react'
import { useText } from '../shared/app.ts'
import { Button } from '../shared/controls.tsx'
import { SaveNotice } from '../shared/notices.tsx'
import type { Editor } from '../shared/use-editor.ts'

const SAVED_SHOWN_MS = 4000

export function SaveBar({ editor, disabled }: { editor: Editor; disabled: boolean }) {
  const t = useText()
  const bar = useRef<HTMLDivElement>(null)
  const { state } = editor
  const unsaved = state === 'dirty' || state === 'saving'

  useEffect(() => {
    const timer = state === 'saved' ? setTimeout(() => editor.discard(), SAVED_SHOWN_MS) : undefined
    return () => clearTimeout(timer)
  }, [state, editor])

  function save() {
    if (bar.current?.parentElement?.querySelector<HTMLInputElement>('input:invalid')?.reportValidity() !== false)
      editor.save()
  }

  // Its buttons go away once pressed. The bar stays and takes the focus, which would otherwise leave the dialog.
  return (
    <div ref={bar} className="mp-savebar" data-state={state} tabIndex={-1} onClickCapture={() => bar.current?.focus()}>
      <SaveNotice editor={editor} />
      <div className="mp-actions">
        <output className="mp-hint">{state === 'saved' ? t.saved : unsaved ? t.unsaved : ''}</output>
        {unsaved && (
          <Button disabled={editor.locked} onClick={() => editor.discard()}>
            {t.discard}
          </Button>
        )}
        {(unsaved || state === 'refused') && (
          <Button look="primary" disabled={disabled} onClick={save}>
            {t.save}
          </Button>
        )}
      </div>
    </div>
  )
}
