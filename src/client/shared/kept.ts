import type { ZodMiniType } from 'zod/mini'

/** A value that outlives the components that show it and, given a storage, a reload. */
export class Kept<T> {
  private readonly listeners = new Set<() => void>()
  private readonly store: ((value: T) => void) | undefined
  private value: T

  constructor(initial: T, stored?: { storage: Storage; key: string; schema: ZodMiniType<T> }) {
    const key = `dsh-model-policy:${stored?.key}`
    this.store = stored && ((value) => stored.storage.setItem(key, JSON.stringify(value)))
    try {
      this.value = stored ? stored.schema.parse(JSON.parse(stored.storage.getItem(key) ?? '')) : initial
    } catch {
      this.value = initial
    }
  }

  readonly get = (): T => this.value

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  set(value: T): void {
    this.store?.(value)
    this.value = value
    for (const listener of this.listeners) listener()
  }
}
