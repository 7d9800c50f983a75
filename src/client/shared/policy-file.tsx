import { useState } from 'react'
import { v4 as uuid } from 'uuid'
import type { Layer } from '../../policy/layers.ts'
import { changedFields } from '../../policy/policy.ts'
import { type Untrusted, untrustedFiles } from '../../policy/trust.ts'
import type { Problem } from '../remote.ts'
import { useApp, useText } from './app.ts'
import { Button, Notice } from './controls.tsx'
import { exactLabel, scopeLabel, useCatalog } from './labels.tsx'
import { ProblemNotice } from './problems.tsx'

function TrustNotice({ file }: { file: Untrusted }) {
  const [t, catalog] = [useText(), useCatalog()]
  const { remote } = useApp()
  // What is trusted is what the user opened, even if the file changes while they read.
  const [review, setReview] = useState<{ shown: Untrusted; requestId: string; busy?: boolean; problem?: Problem }>()

  async function trust({ shown, requestId }: NonNullable<typeof review>) {
    setReview({ shown, requestId, busy: true })
    const reply = await remote.call('trust', { requestId, path: shown.folder, policy: shown.policy })
    await remote.invalidate()
    setReview(reply.ok ? undefined : { shown, requestId, problem: reply.error })
  }

  if (!review) {
    return (
      <Notice kind="warning" title={t.waitingForTrust} detail={file.path}>
        <Button onClick={() => setReview({ shown: file, requestId: uuid() })}>{t.review}</Button>
      </Notice>
    )
  }
  const lines = review.shown.changes.map(({ field, from, to }) => (
    <div
      key={field}
    >{`${t.fields[field]}${t.colon}${exactLabel(t, catalog, from)} → ${exactLabel(t, catalog, to)}`}</div>
  ))
  return (
    <Notice
      kind="warning"
      title={t.trustChanges(review.shown.path)}
      detail={
        <>
          {lines}
          {review.problem && <ProblemNotice problem={review.problem} />}
        </>
      }
    >
      <Button onClick={() => setReview(undefined)}>{t.notNow}</Button>
      <Button look="primary" disabled={review.busy} onClick={() => void trust(review)}>
        {t.trust}
      </Button>
    </Notice>
  )
}

/** Each policy file that asks for more than it has been allowed. */
export const TrustNotices = ({ layers }: { layers: readonly Layer[] }) =>
  untrustedFiles(layers).flatMap((file) => (file.changes.length > 0 ? <TrustNotice key={file.path} file={file} /> : []))

/** The layers that the page cannot edit: files, and the environment. */
export function ReadOnlyLayers({ layers }: { layers: readonly Layer[] }) {
  const [t, catalog] = [useText(), useCatalog()]
  return layers.map(({ origin, policy, error }, index) => {
    if (origin?.kind !== 'file' && origin?.kind !== 'environment') return null
    if (error) return <ProblemNotice key={index} problem={error} />
    const lines = changedFields(policy).map((field) => (
      <div key={field}>{t.fields[field] + t.colon + exactLabel(t, catalog, policy[field])}</div>
    ))
    return (
      lines.length > 0 && (
        <Notice key={index} kind="info" title={t.readOnlyFrom(scopeLabel(t, origin))} detail={lines} />
      )
    )
  })
}
