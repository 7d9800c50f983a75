import { autoUpdate, computePosition, flip, offset, type Placement, shift, size } from '@floating-ui/dom'
import { type KeyboardEvent, type ReactNode, useEffect, useId, useState } from 'react'
import { Button, type ButtonProps } from './controls.tsx'
import { useKeptFocus } from './use-kept-focus.ts'

const MARGIN = 8

interface PopoverProps {
  button: ButtonProps
  label: string
  className: string
  placement: Placement
  children: (close: () => void) => ReactNode
}

function place(anchor: HTMLElement, panel: HTMLElement, placement: Placement): void {
  const fit = size({
    padding: MARGIN,
    apply: ({ availableHeight }) => panel.style.setProperty('--mp-room', `${availableHeight}px`),
  })
  const middleware = [offset(6), flip({ padding: MARGIN }), shift({ padding: MARGIN }), fit]
  void computePosition(anchor, panel, { placement, strategy: 'fixed', middleware }).then(({ x, y }) =>
    Object.assign(panel.style, { left: `${x}px`, top: `${y}px` }),
  )
}

/** The composer and the settings dialog act on clicks and keys that are meant for the panel. */
const contain = (event: { stopPropagation(): void }) => event.stopPropagation()

/** A button and its panel. The browser's own popover gives it the top layer, nesting and dismissal. */
export function Popover({ button, label, className, placement, children }: PopoverProps) {
  const [panel, setPanel] = useState<HTMLDivElement | null>(null)
  const [open, setOpen] = useState(false)
  const id = useId()
  // DSH's button takes no ref.
  const trigger = panel?.previousElementSibling instanceof HTMLElement ? panel.previousElementSibling : null
  useKeptFocus(panel)

  // Set on the elements, because React 18 and 19 spell these attributes differently.
  useEffect(() => {
    panel?.setAttribute('popover', 'auto')
    if (button.disabled) trigger?.removeAttribute('popovertarget')
    else trigger?.setAttribute('popovertarget', id)
    const toggled = (event: ToggleEvent) => setOpen(event.newState === 'open')
    panel?.addEventListener('beforetoggle', toggled)
    return () => panel?.removeEventListener('beforetoggle', toggled)
  }, [id, trigger, panel, button.disabled])

  useEffect(() => {
    if (!open || !trigger || !panel) return undefined
    if (!panel.contains(document.activeElement)) panel.focus({ preventScroll: true })
    return autoUpdate(trigger, panel, () => place(trigger, panel, placement))
  }, [open, trigger, panel, placement])

  function close() {
    panel?.hidePopover()
    trigger?.focus()
  }

  function onKeyDown(event: KeyboardEvent) {
    contain(event)
    if (event.key !== 'Escape' || event.nativeEvent.isComposing) return
    event.preventDefault()
    close()
  }

  return (
    <>
      <Button look="ghost" aria-haspopup="dialog" aria-expanded={open} {...button} />
      <div
        ref={setPanel}
        id={id}
        role="dialog"
        aria-label={label}
        tabIndex={-1}
        className={`mp-surface mp-popover ${className}`}
        onKeyDown={onKeyDown}
        onBlur={({ relatedTarget }) =>
          relatedTarget && relatedTarget !== trigger && !panel?.contains(relatedTarget) && panel?.hidePopover()
        }
        onMouseDown={contain}
        onClick={contain}
      >
        {open && children(close)}
      </div>
    </>
  )
}
