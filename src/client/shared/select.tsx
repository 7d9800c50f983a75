import { Fragment, type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useId, useState } from 'react'
import { wordsOf } from '../../policy/notation.ts'
import { useText } from './app.ts'
import { Icon } from './controls.tsx'
import { Popover } from './popover.tsx'

/** More matches than this are not drawn: typing finds them. */
const MAX_ROWS = 150

export interface Option<T> {
  value: T
  label: string
  detail?: string
  group?: string
  /** Searched, and shown on hover. */
  keywords?: string
  selected?: boolean
  disabled?: boolean
}

interface ListProps<T> {
  label: string
  /** Called when the list opens, so that a closed picker costs nothing. */
  options: () => Option<T>[]
  searchable?: boolean
  /** Offers what was typed, for names that no catalog lists. */
  fromQuery?: (query: string) => Option<T> | undefined
  onPick: (value: T) => void
}

function matching<T>(options: Option<T>[], query: string): Option<T>[] {
  const words = wordsOf(query.toLowerCase().replaceAll('/', ' '))
  return options.filter(({ label, detail = '', group = '', keywords = '' }) => {
    const text = `${group} ${label} ${detail} ${keywords}`.normalize('NFKC').toLowerCase()
    return words.every((word) => text.includes(word))
  })
}

function List<T>({ label, options, searchable, fromQuery, onPick }: ListProps<T>) {
  const t = useText()
  const id = useId()
  const [all] = useState(options)
  const [query, setQuery] = useState('')
  const found = matching(all, query)
  const typed = found.length === 0 ? fromQuery?.(query) : undefined
  const rows = typed ? [typed] : found.filter((option, index) => index < MAX_ROWS || option.selected)
  const [active, setActive] = useState(() =>
    Math.max(
      0,
      rows.findIndex(({ selected }) => selected),
    ),
  )

  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' })
  }, [id, active])

  const pick = (option: Option<T> | undefined) => option && !option.disabled && onPick(option.value)

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    const chooses = event.key === 'Enter' || (event.key === ' ' && !searchable)
    if (event.nativeEvent.isComposing || (step === undefined && !chooses)) return
    event.preventDefault()
    if (step === undefined) pick(rows[active])
    else if (rows.length > 0) setActive((active + step + rows.length) % rows.length)
  }

  const focused = { 'data-autofocus': true, 'aria-activedescendant': rows[active] && `${id}-${active}`, onKeyDown }
  return (
    <>
      {searchable && (
        <input
          {...focused}
          className="mp-search"
          role="combobox"
          aria-expanded="true"
          aria-controls={id}
          aria-label={t.search}
          placeholder={t.search}
          value={query}
          onChange={({ target }) => {
            setQuery(target.value)
            setActive(0)
          }}
        />
      )}
      <div id={id} role="listbox" aria-label={label} className="mp-options" tabIndex={-1} {...(!searchable && focused)}>
        {rows.map((option, index) => (
          <Fragment key={index}>
            {option.group && option.group !== rows[index - 1]?.group && <div className="mp-group">{option.group}</div>}
            <div
              id={`${id}-${index}`}
              role="option"
              title={option.keywords}
              className="mp-option"
              aria-selected={option.selected ?? false}
              aria-disabled={option.disabled}
              data-active={index === active}
              onMouseMove={() => setActive(index)}
              onClick={() => pick(option)}
            >
              <span className="mp-option-text">
                <span>{option.label}</span>
                {option.detail && <small>{option.detail}</small>}
              </span>
              {option.selected && <Icon name="check" />}
            </div>
          </Fragment>
        ))}
        {rows.length === 0 && <div className="mp-group">{t.noMatch}</div>}
        {found.length > rows.length && <div className="mp-group">{t.moreMatches(found.length - rows.length)}</div>}
      </div>
    </>
  )
}

interface SelectProps<T> extends ListProps<T> {
  children: ReactNode
  disabled?: boolean
  /** The value shown is inherited or a prompt, not this control's own. */
  muted?: boolean
}

export function Select<T>({ children, disabled, muted, ...list }: SelectProps<T>) {
  const valueId = useId()
  const face = (
    <>
      <span id={valueId} className="mp-select-value">
        {children}
      </span>
      <Icon name="chevron" />
    </>
  )
  const className = muted ? 'mp-select mp-muted' : 'mp-select'
  const button = {
    className,
    'aria-label': list.label,
    'aria-describedby': valueId,
    // Not `disabled`, which would drop the keyboard's focus for as long as a save takes.
    'aria-disabled': disabled,
    onClick: (event: MouseEvent) => disabled && event.preventDefault(),
    children: face,
  }
  return (
    <Popover
      button={button}
      label={list.label}
      className={list.searchable ? 'mp-menu mp-menu-wide' : 'mp-menu'}
      placement="bottom-end"
    >
      {(close) => (
        <List
          {...list}
          onPick={(value) => {
            close()
            list.onPick(value)
          }}
        />
      )}
    </Popover>
  )
}

interface ChoiceProps<T> {
  label: string
  value: T
  options: Omit<Option<T>, 'selected'>[]
  onChange: (value: T) => void
  disabled?: boolean
  muted?: boolean
}

/** A select over a short list of plain values. */
export function Choice<T extends string | number | boolean | undefined>({
  value,
  options,
  onChange,
  ...rest
}: ChoiceProps<T>) {
  const marked = () => options.map((option) => ({ ...option, selected: option.value === value }))
  return (
    <Select {...rest} options={marked} searchable={options.length > 8} onPick={onChange}>
      {options.find((option) => option.value === value)?.label ?? String(value)}
    </Select>
  )
}
