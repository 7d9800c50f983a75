import type { Context } from '@deepseek-ai/cordis'
import { type Config, readConfig } from './home/config.ts'
import type { ModelPolicy } from './policy/api.ts'
import { connectHost } from './service/host/index.ts'
import { runWithoutGap } from './service/host/reload.ts'
import { startService } from './service/index.ts'

export type { Method, ModelPolicy, Request, Result, Value } from './policy/api.ts'
export type { Decision, Source } from './policy/decision.ts'
export type { ErrorCode } from './policy/errors.ts'
export type { Cause, Failure } from './policy/failure.ts'
export type { Explanation } from './policy/explain.ts'
export type { Changes, Policy } from './policy/policy.ts'
export type { Allowed } from './policy/allow-list.ts'
export type { Origin, Scope } from './policy/scope.ts'
export type { Auto, Route, Tiers } from './policy/route.ts'
export type { Config }

declare module '@deepseek-ai/cordis' {
  interface Context {
    modelPolicy: ModelPolicy
  }
}

export const name = 'model-policy'

export const apply = (outer: Context, config?: Config): Promise<void> =>
  runWithoutGap(outer, (ctx) => {
    const host = connectHost(ctx)
    ctx.effect(() => startService(host, readConfig(config)))
    return () => host.tools.stopConfined()
  })
