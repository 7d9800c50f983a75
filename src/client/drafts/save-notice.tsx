import { useText } from '../shared/app.ts'
import { Button, Notice } from '../shared/controls.tsx'
import { useCatalog, valueLabel } from '../shared/labels.tsx'
import { ProblemNotice } from '../shared/problems.tsx'
import type { Clash } from './merge.ts'
import type { Editor } from './use-editor.ts'

function ClashLine({ clash: { field, part, mine, theirs } }: { clash: Clash }) {
  const [t, catalog] = [useText(), useCatalog()]
  const names: Record<string, string> = { ...t.tiers, ...t.roles, enabled: t.on }
  const what = [t.fields[field], part && (names[part] ?? part)].filter(Boolean).join(' · ')
  return <div>{t.clash(what, valueLabel(t, catalog, mine), valueLabel(t, catalog, theirs))}</div>
}

/** A save that did not simply succeed. An unanswered one is never sent again unasked. */
export function SaveNotice({ editor }: { editor: Editor }) {
  const t = useText()
  const discard = (label: string) => <Button onClick={() => editor.discard()}>{label}</Button>
  switch (editor.state) {
    case 'conflict':
      return (
        <Notice
          kind="warning"
          title={t.conflict}
          detail={editor.clashes.map((clash, index) => (
            <ClashLine key={index} clash={clash} />
          ))}
        >
          <Button onClick={() => editor.resolve('theirs')}>{t.takeTheirs}</Button>
          <Button onClick={() => editor.resolve('mine')}>{t.keepMine}</Button>
        </Notice>
      )
    case 'uncertain':
      return (
        <Notice kind="uncertain" title={t.uncertainSave} detail={t.safeToRetry}>
          {discard(t.discard)}
          <Button onClick={() => editor.save()}>{t.retry}</Button>
        </Notice>
      )
    case 'landed':
      return (
        <Notice kind="warning" title={t.savedAfterAll}>
          {discard(t.keep)}
          <Button onClick={() => editor.undo()}>{t.undo}</Button>
        </Notice>
      )
    case 'replaced':
      return (
        <Notice kind="warning" title={t.replaced} detail={t.replacedDetail}>
          {discard(t.dismiss)}
        </Notice>
      )
    case 'refused':
      return editor.problem && <ProblemNotice problem={editor.problem}>{discard(t.discard)}</ProblemNotice>
    default:
      return null
  }
}
