import { useState } from 'react'
import type { Request, Value } from '../../policy/api.ts'
import { keyText, type SessionKey } from '../../policy/binding.ts'
import { useApp, useText } from '../shared/app.ts'
import { Badge, Button, Hint, Icon } from '../shared/controls.tsx'
import { folderName, reasonLabel, RouteName, useCatalog } from '../shared/labels.tsx'
import { Pending } from '../shared/problems.tsx'
import { useQuery } from '../shared/use-query.ts'
import { formatTime, formatTotals } from './numbers.ts'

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

const shortId = (id: string) => id.replace(/^session-/, '').slice(0, 8)

function Node({ row, rows }: { row: SessionRow; rows: SessionRow[] }) {
  const t = useText()
  const { host } = useApp()
  const catalog = useCatalog()
  const { session, parentId, role, changes } = row
  const [latest, ...earlier] = changes
  const kind = role ? t.roles[role] : parentId === undefined ? t.root : t.subagent
  const children = rows.filter((other) => other.parentId === session.id && other !== row)
  return (
    <li>
      <div className="mp-item">
        {latest?.route && <RouteName route={latest.route} />}
        <span title={session.id}>
          <Badge>{`${kind} ${shortId(session.id)}`}</Badge>
        </span>
      </div>
      {parentId !== undefined && host.titleOf(session.id) && <Hint>{host.titleOf(session.id)}</Hint>}
      <Hint>{[latest && reasonLabel(t, catalog, latest), formatTotals(t, row)].filter(Boolean).join(' · ')}</Hint>
      {earlier.map((change, index) => (
        <Hint key={index}>
          {t.earlier(formatTime(t, change.at))} {change.route && <RouteName route={change.route} />} ·{' '}
          {reasonLabel(t, catalog, change)}
        </Hint>
      ))}
      {children.length > 0 && (
        <ul>
          {children.map((child) => (
            <Node key={keyText(child.session)} row={child} rows={rows} />
          ))}
        </ul>
      )}
    </li>
  )
}

function Tree({ root }: { root: SessionKey }) {
  const { after, pager } = usePages()
  const query = useQuery('tree', { root, after })
  if (!query.value) return <Pending queries={[query]} />
  const { rows, next } = query.value
  const tops = rows.filter(({ parentId }) => !rows.some(({ session }) => session.id === parentId))
  return (
    <>
      <ul className="mp-tree">
        {tops.map((row) => (
          <Node key={keyText(row.session)} row={row} rows={rows} />
        ))}
      </ul>
      {pager(next)}
    </>
  )
}

function TreeCard({ row }: { row: Value<'trees'>['rows'][number] }) {
  const t = useText()
  const { host } = useApp()
  const [open, setOpen] = useState(false)
  const { root, lastAt, route } = row
  return (
    <details className="mp-card" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span className="mp-row-text">
          <span>{host.titleOf(root.id) ?? shortId(root.id)}</span>
          <span className="mp-hint">
            {[folderName(root.workspace), formatTime(t, lastAt), formatTotals(t, row)].join(' · ')}
          </span>
        </span>
        {route && <RouteName route={route} />}
        <Icon name="chevron" />
      </summary>
      {open && <Tree root={root} />}
    </details>
  )
}

/** Root sessions, newest first. Each opens into its tree of subagents. */
export function Trees({ period }: { period: Request<'usage'> }) {
  const { after, pager } = usePages()
  const query = useQuery('trees', { ...period, after })
  if (!query.value) return <Pending queries={[query]} />
  return (
    <>
      {query.value.rows.map((row) => (
        <TreeCard key={keyText(row.root)} row={row} />
      ))}
      {pager(query.value.next)}
    </>
  )
}
