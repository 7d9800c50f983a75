import type { RebindResult } from '../../policy/rebind.ts'
import { useApp, useText } from '../shared/app.ts'
import { Hint, Notice } from '../shared/controls.tsx'
import { fullLabel, limitLabel, scopeLabel, useCatalog } from '../shared/labels.tsx'

/** What a rebind moves, what stays and why. */
export function RebindReport({ result, done }: { result: RebindResult; done: boolean }) {
  const [t, catalog] = [useText(), useCatalog()]
  const { host } = useApp()
  const { subagents, roots = 0, rules, stays = [], blocked, dedicated, hostDefault } = result
  const nameOf = (id: string) => host.titleOf(id) ?? id
  const lines = (listed: RebindResult['rules']) =>
    listed.map(({ scope, fields }, index) => (
      <div key={index}>
        {t.withOrigin(
          fields.map((field) => t.fields[field]).join(t.comma),
          scope.kind === 'session' ? nameOf(scope.sessionId) : scopeLabel(t, scope),
        )}
      </div>
    ))
  return (
    <>
      <Notice
        kind="info"
        title={(done ? t.moved : t.wouldMove)(t.work(subagents, roots, rules.length))}
        detail={lines(rules)}
      />
      {stays.map(({ limit, ...kept }, index) => (
        <Notice
          key={index}
          kind="warning"
          title={t.stay(t.work(kept.subagents, kept.roots, kept.rules.length), limitLabel(t, limit))}
          detail={lines(kept.rules)}
        />
      ))}
      {blocked && <Notice kind="warning" title={t.blockedByMove} detail={lines(blocked)} />}
      {dedicated.map((id) => (
        <Hint key={id}>{t.mustRecreate(nameOf(id))}</Hint>
      ))}
      {hostDefault && (
        <Notice
          kind="warning"
          title={t.hostDefaultStays(fullLabel(t, catalog, hostDefault))}
          detail={t.hostDefaultHint}
        />
      )}
    </>
  )
}
