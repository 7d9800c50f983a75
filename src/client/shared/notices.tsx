import type { Value } from '../../policy/api.ts'
import { useText } from './app.ts'
import { Button, Notice, ProblemNotice } from './controls.tsx'
import type { Editor } from './use-editor.ts'

/** A save that did not simply succeed. None is retried unasked. */
export function SaveNotice({ editor }: { editor: Editor }) {
  const t = useText()
  const discard = (label: string) => <Button onClick={() => editor.discard()}>{label}</Button>
  if (editor.state === 'conflict') {
    return (
      <Notice kind="conflict" title={t.conflict} detail={t.conflictDetail}>
        {discard(t.takeTheirs)}
        <Button onClick={() => editor.save({ overwrite: true })}>{t.keepMine}</Button>
      </Notice>
    )
  }
  if (editor.state === 'uncertain') {
    return (
      <Notice kind="uncertain" title={t.uncertainSave} detail={t.safeToRetry}>
        {discard(t.discard)}
        <Button onClick={() => editor.save()}>{t.retry}</Button>
      </Notice>
    )
  }
  return editor.state === 'refused' && editor.problem ? (
    <ProblemNotice problem={editor.problem}>{discard(t.discard)}</ProblemNotice>
  ) : null
}

export function ReadOnlyNotice({ status }: { status: Value<'status'> | undefined }) {
  const t = useText()
  const error = status?.store.error
  return error ? <Notice kind="read-only" title={t.readOnly} detail={error.message} /> : null
}
