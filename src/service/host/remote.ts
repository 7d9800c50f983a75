import type { ModelPolicy } from '../../policy/api.ts'
import type { Link } from './link.ts'

const NAMESPACE = 'modelPolicy'

export const canPublishRemote = ({ exports }: Link): boolean => Boolean(exports.Remote && exports.bindTypertRemote)

/**
 * DSH's gateway serves the marked methods on a service's prototype. The `@Remote` decorator is applied by hand,
 * because a class declaration could not survive that export's absence.
 */
export function publish({ ctx, exports: { Remote, bindTypertRemote } }: Link, service: ModelPolicy): void {
  const published = { __proto__: service }
  if (Remote && bindTypertRemote) {
    const addInitializer = (initialize: (this: object) => void) => initialize.call(published)
    for (const [name, method] of Object.entries(service)) {
      Remote(method, { kind: 'method', name, static: false, private: false, addInitializer })
    }
    Object.assign(published, { typertRemote: bindTypertRemote(published, NAMESPACE) })
  }
  ctx.provide(NAMESPACE, published)
}
