import type { ButtonHTMLAttributes, ReactNode } from 'react'
import { codeOf } from '../../policy/errors.ts'
import type { Problem } from '../remote.ts'
import { useText } from './app.ts'
import type { Query } from './use-query.ts'

const paths = {
  chevron: 'M4 6l4 4 4-4',
  check: 'M3 8.5l3.2 3.2L13 5',
  close: 'M4.5 4.5l7 7m0-7l-7 7',
  up: 'M8 12.5v-9M4.5 7L8 3.5 11.5 7',
  branch: 'M4 2.5V8a3 3 0 003 3h6m-2.5-2.5L13 11l-2.5 2.5',
}

/** Our own few icons: DSH renames its set between releases. */
export const Icon = ({ name }: { name: keyof typeof paths }) => (
  <svg className={`mp-icon mp-icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
    <path d={paths[name]} />
  </svg>
)

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & { look?: 'primary' | 'outline' | 'bare' }

/** It is never truly `disabled`, which would drop the keyboard's focus for as long as a request takes. */
export const Button = ({ look = 'outline', disabled, onClick, ...props }: ButtonProps) => (
  <button
    type="button"
    className={`mp-button mp-${look}`}
    aria-disabled={disabled}
    onClick={disabled ? undefined : onClick}
    {...props}
  />
)

export const IconButton = ({ icon, label, ...props }: ButtonProps & { icon: keyof typeof paths; label: string }) => (
  <Button look="bare" aria-label={label} title={label} {...props}>
    <Icon name={icon} />
  </Button>
)

interface SwitchProps {
  label: string
  on: boolean
  disabled?: boolean
  onChange: (on: boolean) => void
}

export const Switch = ({ label, on, disabled, onChange }: SwitchProps) => (
  <button
    type="button"
    role="switch"
    className="mp-switch"
    aria-label={label}
    aria-checked={on}
    disabled={disabled}
    onClick={() => onChange(!on)}
  />
)

export const Badge = ({ tone = 'plain', children }: { tone?: 'plain' | 'error'; children: ReactNode }) => (
  <span className="mp-badge" data-tone={tone}>
    {children}
  </span>
)

export const Hint = ({ children }: { children: ReactNode }) => <p className="mp-hint">{children}</p>

/** A setting: its name and a line about it, with its control beside them. */
export const Row = ({ title, hint, children }: { title: ReactNode; hint?: ReactNode; children?: ReactNode }) => (
  <div className="mp-row">
    <div className="mp-row-text">
      <div>{title}</div>
      {hint && <Hint>{hint}</Hint>}
    </div>
    <div className="mp-row-control">{children}</div>
  </div>
)

interface NoticeProps {
  kind: 'error' | 'conflict' | 'uncertain' | 'read-only' | 'unsupported' | 'info'
  title: string
  detail?: ReactNode
  children?: ReactNode
}

export const Notice = ({ kind, title, detail, children }: NoticeProps) => (
  <div className="mp-notice" data-kind={kind} role={kind === 'info' || kind === 'unsupported' ? 'status' : 'alert'}>
    <div className="mp-notice-text">
      <div className="mp-notice-title">{title}</div>
      {detail && <div>{detail}</div>}
    </div>
    {children && <div className="mp-actions">{children}</div>}
  </div>
)

const SELF_EXPLAINING = new Set<string>(
  (['ROUTE_NOT_ALLOWED', 'NO_ELIGIBLE_MODEL', 'SELECTION_LOCKED'] as const).map(codeOf),
)

/** An error in the user's language, above the service's own words. Those are folded away where the title says enough. */
export function ProblemNotice({ problem, children }: { problem: Problem; children?: ReactNode }) {
  const t = useText()
  const folded = (
    <details>
      <summary>{t.details}</summary>
      {problem.message}
    </details>
  )
  return (
    <Notice
      kind="error"
      title={t.errors[problem.code]}
      detail={SELF_EXPLAINING.has(problem.code) ? folded : problem.message}
    >
      {children}
    </Notice>
  )
}

/** What stands in for values that have not loaded. */
export function Pending({ queries }: { queries: Query<unknown>[] }) {
  const t = useText()
  const problem = queries.find((query) => query.problem)?.problem
  if (!problem) return <output className="mp-skeleton" aria-label={t.loading} aria-busy="true" />
  return (
    <ProblemNotice problem={problem}>
      <Button onClick={() => queries.forEach(({ reload }) => reload())}>{t.retry}</Button>
    </ProblemNotice>
  )
}
