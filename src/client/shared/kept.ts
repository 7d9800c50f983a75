import type { ZodMiniType } from 'zod/mini'

/** Values by key, which outlive the components that show them and, given a storage, a reload. */
export class Kept<T> {
  private readonly listeners = new Set<() => void>()
  private readonly stored: { storage: Storage; prefix: string; schema: ZodMiniType<T> } | undefined
  private values: Readonly<Record<string, T>> = {}

  /** Each value has an item of its own in the storage, so that one tab never overwrites another's. */
  constructor(stored?: { storage: Storage; name: string; schema: ZodMiniType<T> }) {
    this.stored = stored && { ...stored, prefix: `dsh-model-policy:${stored.name}:` }
    this.reload()
  }

  readonly get = (): Readonly<Record<string, T>> => this.values

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  put(key: string, value: T | undefined): void {
    const { storage, prefix = '' } = this.stored ?? {}
    if (value === undefined) storage?.removeItem(prefix + key)
    else storage?.setItem(prefix + key, JSON.stringify(value))
    const { [key]: _old, ...others } = this.values
    this.publish(value === undefined ? others : { ...others, [key]: value })
  }

  /** Takes in what other tabs have stored. An item of another release's shape is left alone. */
  reload(): void {
    if (!this.stored) return
    const { storage, prefix, schema } = this.stored
    const items = Object.keys(storage).filter((name) => name.startsWith(prefix))
    const entries = items.flatMap((name) => {
      const parsed = schema.safeParse(JSON.parse(storage.getItem(name) ?? 'null'))
      return parsed.success ? [[name.slice(prefix.length), parsed.data] as const] : []
    })
    this.publish(Object.fromEntries(entries))
  }

  private publish(values: Record<string, T>): void {
    this.values = values
    for (const listener of this.listeners) listener()
  }
}
