import type { Value } from '../../policy/api.ts'
import { useText } from '../shared/app.ts'
import { Notice } from '../shared/controls.tsx'
import { Details, ReadOnlyNotice } from '../shared/problems.tsx'

/** What keeps the policy from holding in this DSH, or in another profile of its home. */
export function StatusNotices({ status }: { status: Value<'status'> }) {
  const t = useText()
  return (
    <>
      <ReadOnlyNotice status={status} />
      {status.gaps.map(({ profile, why, detail, commands }) => (
        <Notice
          key={profile}
          kind="error"
          title={t.gaps[why](profile)}
          detail={
            <>
              {t.toMend}
              <pre className="mp-code">{commands.join('\n')}</pre>
              {detail && <Details>{detail}</Details>}
            </>
          }
        />
      ))}
      {status.unsupported.map(({ feature, reason }) => (
        <Notice key={feature} kind="unsupported" title={t.unsupported[feature]} detail={<Details>{reason}</Details>} />
      ))}
    </>
  )
}
