import { randomUUID } from 'node:crypto'
import type { Context as Cordis } from '@deepseek-ai/cordis'
import { describeFailure, policyError, PolicyError } from '../../policy/errors.ts'
import { type Route, routeOf } from '../../policy/route.ts'
import type { Context, Rpc, Services } from './dsh.ts'
import type { HostExports } from './exports.ts'

/** Our way into one running DSH. */
export interface Link {
  ctx: Context
  exports: HostExports
  /** Stands between a service and the plugins that read it as `ctx.name`, until we unload. The service is untouched. */
  intercept: (name: keyof Services, wrap: (service: object) => object) => void
}

// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the host boundary
export const hostContext = (cordis: Cordis): Context => cordis as unknown as Context

const asItIs = (value: object) => value

/** Cordis wraps each listener, to trace the services among its arguments. Ours get none, and most take less time than that. */
const untraced = (cordis: Cordis): Context =>
  hostContext(cordis.extend({ reflect: withMembers(cordis.reflect, ['bind'], () => asItIs) }))

export function linkTo(cordis: Cordis, exports: HostExports): Link {
  const wrappers = new Map<string, (service: object) => object>()
  // Cordis builds an error, stack and all, each time that a member of a context is read. Its members come bound.
  const { get, inject, effect, provide, logger } = hostContext(cordis)
  const { on } = untraced(cordis)
  // This runs on every service read in DSH, so it does one look-up and no more.
  on('internal/get', (_ctx, name, _error, next) => (wrappers.get(name) ?? asItIs)(next()), { global: true })
  return {
    ctx: { get, on, inject, effect, provide, logger },
    exports,
    intercept: (name, wrap) => void wrappers.set(name, wrap),
  }
}

/** A view of a service in which some members are ours. */
export const withMembers = (service: object, names: string[], member: (name: string) => unknown): object =>
  new Proxy(service, {
    get: (target, key): unknown =>
      typeof key === 'string' && names.includes(key) ? member(key) : Reflect.get(target, key),
  })

export function need<Name extends keyof Services>(ctx: Context, name: Name): Services[Name] {
  const service = ctx.get(name)
  if (service) return service
  throw policyError('UNSUPPORTED', `This needs DSH's \`${name}\` service, which this profile or release lacks.`)
}

export const hasPage = ({ ctx }: Link): boolean => (ctx.get('sessionController') ?? ctx.get('apiProxy')) !== undefined

export function defaultRoute({ ctx }: Link): Route | undefined {
  const selection = ctx.get('agentDefaultModel')?.currentSelection()
  return selection && routeOf(selection)
}

/** Cordis drops warnings at a logger's default level. */
const WARN_LEVEL = 2

export const warn = ({ ctx }: Link, message: string): void =>
  Object.assign(ctx.logger('model-policy'), { level: WARN_LEVEL }).warn('%s', message)

/** The chat shows the code of an `LlmError`, and `UNKNOWN` for any other error. */
export const turnError = (
  { exports: { LlmError } }: Pick<Link, 'exports'>,
  { code, message }: { code: string; message: string },
): Error => (LlmError ? new LlmError(message, code) : new Error(`${code}: ${message}`))

/** A tool's error shows only as a message, so the code of one of ours goes into that. */
export const withCodeInMessage = (error: unknown): unknown =>
  error instanceof PolicyError ? new Error(describeFailure(error.failure), { cause: error }) : error

/** Calls `apiProxy`, which wraps requests and returns its errors. */
export async function rpc<Payload, Value>(method: Rpc<Payload, Value>, payload: Payload): Promise<Value> {
  const { result } = await method({ rpcId: randomUUID(), payload })
  if (result.ok) return result.value
  throw new Error(result.error.message)
}
