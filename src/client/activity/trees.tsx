import { useEffect, useState, useSyncExternalStore } from 'react'
import type { Request, Value } from '../../policy/api.ts'
import { keyText, type SessionKey, shortId } from '../../policy/binding.ts'
import { Failure } from '../../policy/failure.ts'
import { Input } from '../host/controls.ts'
import { POLL_MS } from '../settings/tab.ts'
import { useApp, useText } from '../shared/app.ts'
import { Badge, Button, Hint, Icon, IconButton } from '../shared/controls.tsx'
import { Complaint } from '../shared/inputs.tsx'
import { reasonLabel, routeLabel, RouteName, useCatalog } from '../shared/labels.tsx'
import { formatTime, formatTotals } from '../shared/numbers.ts'
import { Pending } from '../shared/problems.tsx'
import { useQuery } from '../shared/use-query.ts'

type SessionRow = Value<'tree'>['rows'][number]

/** One page at a time, with the way back. */
function usePages() {
  const t = useText()
  const [cursors, setCursors] = useState<number[][]>([])
  const pager = (next: number[] | undefined) =>
    (cursors.length > 0 || next) && (
      <div className="mp-actions">
        <Button disabled={cursors.length === 0} onClick={() => setCursors(cursors.slice(0, -1))}>
          {t.previousPage}
        </Button>
        <Button disabled={!next} onClick={() => next && setCursors([...cursors, next])}>
          {t.nextPage}
        </Button>
      </div>
    )
  return { after: cursors.at(-1), pager }
}

function useTitle(id: string): string | undefined {
  const { host } = useApp()
  return useSyncExternalStore(host.onLists, () => host.titleOf(id))
}

interface Shared {
  period: Request<'usage'>
  currency: string | undefined
  nameOfFolder: (path: string) => string
  /** Closes the settings dialog. */
  close?: () => void
}

function Node({ row, rows, ...shared }: Shared & { row: SessionRow; rows: SessionRow[] }) {
  const [t, catalog] = [useText(), useCatalog()]
  const { host } = useApp()
  const { session, parentId, role, specialist, changes, routes, refusal } = row
  const [latest, ...earlier] = changes
  const kind = role
    ? t.roles[role]
    : specialist
      ? t.specialist(specialist)
      : parentId === undefined
        ? t.root
        : t.subagent
  const children = rows.filter((other) => other.parentId === session.id && other !== row)
  const title = useTitle(session.id)
  const canOpen = useSyncExternalStore(host.onLists, () => host.canOpen(session.id))
  useEffect(() => {
    if (children.length > 0) void host.loadSubagents(session.id)
  }, [host, session.id, children.length])
  const code = Failure.shape.code.safeParse(refusal).data
  return (
    <li>
      <div className="mp-item">
        <span className="mp-route">
          <span>{title ?? shortId(session.id)}</span>
        </span>
        <span title={session.id}>
          <Badge>{`${kind} ${shortId(session.id)}`}</Badge>
        </span>
        {title !== undefined && canOpen && (
          <IconButton
            icon="open"
            label={t.open(title)}
            onClick={() => (shared.close?.(), void host.openSession(session.id))}
          />
        )}
      </div>
      {routes.map(({ route, standIn, ...totals }, index) => (
        <p key={index} className="mp-hint mp-line">
          {route ? <RouteName route={route} /> : t.noRoute}
          <span>{(standIn ? `${t.sources[standIn]} · ` : '') + formatTotals(t, totals, shared.currency)}</span>
        </p>
      ))}
      {refusal && <Complaint>{t.refused + t.colon + (code ? t.errors[code] : refusal)}</Complaint>}
      {latest && (
        <Hint>
          {[latest.route && routeLabel(catalog, latest.route), reasonLabel(t, catalog, latest)]
            .filter(Boolean)
            .join(t.colon)}
        </Hint>
      )}
      {earlier.map((change, index) => (
        <Hint key={index}>
          {t.earlier(formatTime(t, change.at))} {change.route && routeLabel(catalog, change.route)} ·{' '}
          {reasonLabel(t, catalog, change)}
        </Hint>
      ))}
      {children.length > 0 && (
        <ul>
          {children.map((child) => (
            <Node key={keyText(child.session)} {...shared} row={child} rows={rows} />
          ))}
        </ul>
      )}
    </li>
  )
}

function Tree({ root, ...shared }: Shared & { root: SessionKey }) {
  const { after, pager } = usePages()
  const query = useQuery('tree', { root, days: shared.period.days, after }, { pollMs: POLL_MS })
  if (!query.value) return <Pending queries={[query]} />
  const { rows, next } = query.value
  const tops = rows.filter(({ parentId }) => !rows.some(({ session }) => session.id === parentId))
  return (
    <>
      <ul className="mp-tree">
        {tops.map((row) => (
          <Node key={keyText(row.session)} {...shared} row={row} rows={rows} />
        ))}
      </ul>
      {pager(next)}
    </>
  )
}

function TreeCard({ row, ...shared }: Shared & { row: Value<'trees'>['rows'][number] }) {
  const t = useText()
  const [open, setOpen] = useState(false)
  const { root, lastAt, route } = row
  const title = useTitle(root.id)
  return (
    <details className="mp-card" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span className="mp-row-text">
          <span>{title ?? shortId(root.id)}</span>
          <span className="mp-hint">
            {[shared.nameOfFolder(root.workspace), formatTime(t, lastAt), formatTotals(t, row, shared.currency)].join(
              ' · ',
            )}
          </span>
        </span>
        {row.calls === 0 && row.refused > 0 && <Badge tone="error">{t.refused}</Badge>}
        {route && <RouteName route={route} />}
        <Icon name="chevron" />
      </summary>
      {open && <Tree {...shared} root={root} />}
    </details>
  )
}

const MOST_NAMED = 5000

function Found({ text, ...shared }: Shared & { text: string }) {
  const t = useText()
  const { host } = useApp()
  const { after, pager } = usePages()
  const search = text ? { text, ids: host.rootsNamed(text).slice(0, MOST_NAMED) } : undefined
  const query = useQuery('trees', { ...shared.period, search, after }, { pollMs: POLL_MS })
  if (!query.value) return <Pending queries={[query]} />
  return (
    <>
      {query.value.rows.length === 0 && <p className="mp-empty">{t.noMatch}</p>}
      {query.value.rows.map((row) => (
        <TreeCard key={keyText(row.root)} {...shared} row={row} />
      ))}
      {pager(query.value.next)}
    </>
  )
}

/** Root sessions, newest first. Each opens into its tree of subagents. */
export function Trees(shared: Shared) {
  const t = useText()
  const [typed, setTyped] = useState('')
  const text = typed.replaceAll(/\s+/g, ' ').trim()
  return (
    <>
      <div className="mp-heading">
        <h3>{t.sessions}</h3>
        <Input
          type="search"
          maxLength={200}
          aria-label={t.searchSessions}
          placeholder={t.searchSessions}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      <Found key={text} {...shared} text={text} />
    </>
  )
}
