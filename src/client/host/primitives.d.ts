// DSH's own controls, with only the props that every release takes. None of them forwards a `ref` on 0.1.0.
declare module '@deepseek-ai/dsh-client-ui-primitives' {
  import type { ButtonHTMLAttributes, InputHTMLAttributes, ReactNode } from 'react'

  export function Button(
    props: ButtonHTMLAttributes<HTMLButtonElement> & { variant?: 'primary' | 'ghost' | 'outline'; size?: 'md' | 'sm' },
  ): ReactNode

  /** `className` goes on its wrapper. */
  export function Input(props: InputHTMLAttributes<HTMLInputElement>): ReactNode

  /** Its other attributes are passed on only with `onClick`. */
  export function Pill(props: ButtonHTMLAttributes<HTMLButtonElement> & { active?: boolean }): ReactNode

  export type MenuItem =
    | { id: string; label: ReactNode; disabled?: boolean }
    | { id: string; type: 'label'; text: string }

  export function Menu(props: {
    open: boolean
    anchor: ReactNode
    items: MenuItem[]
    selectedId?: string
    dense?: boolean
    className?: string
    onSelect: (id: string) => void
    onClose: () => void
  }): ReactNode
}
