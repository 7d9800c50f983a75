import { useEffect } from 'react'

const CONTROLS = 'button, input, summary'

/** When the focused control goes away, the focus moves to the nearest one that is left, and not out to the page. */
export function useKeptFocus(root: HTMLElement | null): void {
  useEffect(() => {
    if (!root) return undefined
    /** The focused element and those around it, innermost first. */
    let path: EventTarget[] = []
    const focused = (event: FocusEvent) => (path = event.composedPath())
    const observer = new MutationObserver(() => {
      const [last, ...around] = path.filter((target) => target instanceof HTMLElement)
      if (!last || last.isConnected || document.activeElement !== document.body) return
      const candidates = around.filter((element) => element.isConnected && root.contains(element))
      // A container that can take the focus itself does, so that it never lands on a control far away.
      const target = candidates
        .map((element) => (element.matches('[tabindex]') ? element : element.querySelector<HTMLElement>(CONTROLS)))
        .find(Boolean)
      target?.focus({ preventScroll: true })
    })
    root.addEventListener('focusin', focused)
    observer.observe(root, { childList: true, subtree: true })
    return () => {
      root.removeEventListener('focusin', focused)
      observer.disconnect()
    }
  }, [root])
}
