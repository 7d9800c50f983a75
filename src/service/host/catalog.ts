import { setTimeout as sleep } from 'node:timers/promises'
import type { Catalog, Model } from '../../policy/catalog.ts'
import { catalogEvents, type Services } from './dsh.ts'
import { type Link, need } from './link.ts'

/** Some adapters list over the network. A turn waits this long for one, and a later answer is still taken. */
const LISTING_MS = 3000
/** With no earlier list to go by, the wait outlasts DSH's own, after which DeepSeek's adapter gives its built-in models. */
const FIRST_LISTING_MS = 6000
const RETRY_MS = 10_000

async function listModels(llm: Services['llm'], provider: string): Promise<Model[]> {
  const describe = async ({ id }: { id: string }): Promise<Model> => {
    const { name, reasoning, context, inputModalities, defaultMaxTokens } = await llm.resolveModelInfo(provider, id)
    return {
      id,
      name,
      efforts: reasoning?.efforts.map((effort) => ({ id: effort.id, name: effort.name })) ?? [],
      defaultEffort: reasoning?.defaultEffort,
      contextWindow: context?.contextWindow,
      outputCap: defaultMaxTokens,
      acceptsImages: inputModalities?.includes('image') ?? true,
    }
  }
  const models = await Promise.allSettled((await llm.listModels(provider)).map(describe))
  return models.flatMap((model) => (model.status === 'fulfilled' ? [model.value] : []))
}

/** A snapshot of the host's models that synchronous code can read. */
export class CatalogCache {
  current: Catalog | undefined
  /** Told of each new snapshot. */
  onListed?: (catalog: Catalog) => void
  private loading: Promise<Catalog> | undefined
  /** When a listing that failed is worth trying again. */
  private retryAt = Infinity
  private readonly link: Link

  constructor(link: Link) {
    this.link = link
    const invalidate = () => {
      this.loading = undefined
      // Newer hosts decide a route where nothing can be awaited, so a snapshot in use is renewed at once.
      if (this.current) queueMicrotask(() => void this.load().catch(() => undefined))
    }
    link.ctx.effect(() => () => (this.onListed = undefined))
    for (const event of catalogEvents) link.ctx.on(event, invalidate)
  }

  load({ fresh } = { fresh: false }): Promise<Catalog> {
    if (this.loading && !fresh && Date.now() < this.retryAt) return this.loading
    this.retryAt = Infinity
    const loading = this.list().then((catalog) => {
      if (this.loading !== loading && this.current) return catalog
      this.current = catalog
      this.onListed?.(catalog)
      return catalog
    })
    loading.catch(() => (this.loading = undefined))
    return (this.loading = loading)
  }

  private async list(): Promise<Catalog> {
    const llm = need(this.link.ctx, 'llm')
    const providers = llm.listProviders().map(({ id, name }) => {
      // A listing that fails or lags keeps what it listed last: that is no proof that a model was withdrawn.
      return { id, name, models: this.current?.find((provider) => provider.id === id)?.models ?? [] }
    })
    const listings = providers.map(async (provider) => (provider.models = await listModels(llm, provider.id)))
    for (const listing of listings) listing.catch(() => (this.retryAt = Date.now() + RETRY_MS))
    const patience = this.current ? LISTING_MS : FIRST_LISTING_MS
    await Promise.race([Promise.allSettled(listings), sleep(patience, undefined, { ref: false })])
    return providers
  }
}
