import { randomUUID } from 'node:crypto'
import { describeFailure, type Failure, policyError } from '../../policy/errors.ts'
import { type Route, routeOf } from '../../policy/route.ts'
import type { Context, Rpc, Services } from './dsh.ts'
import type { HostExports } from './exports.ts'

/** Our way into one running DSH. */
export interface Link {
  ctx: Context
  exports: HostExports
}

export function need<Name extends keyof Services>(ctx: Context, name: Name): Services[Name] {
  const service = ctx.get(name)
  if (service) return service
  throw policyError('UNSUPPORTED', `This needs DSH's \`${name}\` service, which this profile or release lacks.`)
}

export function defaultRoute({ ctx }: Link): Route | undefined {
  const selection = ctx.get('agentDefaultModel')?.currentSelection()
  return selection && routeOf(selection)
}

/** Cordis drops warnings at a logger's default level. */
const WARN_LEVEL = 2

export const warn = ({ ctx }: Link, message: string): void =>
  Object.assign(ctx.logger('model-policy'), { level: WARN_LEVEL }).warn('%s', message)

/** The chat shows the code of an `LlmError`, and `UNKNOWN` for any other error. */
export const turnError = ({ exports: { LlmError } }: Link, refusal: Failure): Error =>
  LlmError ? new LlmError(refusal.message, refusal.code) : new Error(describeFailure(refusal))

/** Calls `apiProxy`, which wraps requests and returns its errors. */
export async function rpc<Payload, Value>(method: Rpc<Payload, Value>, payload: Payload): Promise<Value> {
  const { result } = await method({ rpcId: randomUUID(), payload })
  if (result.ok) return result.value
  throw new Error(result.error.message)
}
