import * as z from 'zod/mini'
import { Id, Path } from './input.ts'

/** Somewhere that a policy can be saved. */
export const Scope = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('global') }),
  z.strictObject({ kind: z.literal('workspace'), path: Path }),
  z.strictObject({ kind: z.literal('session'), sessionId: Id }),
])
export type Scope = z.infer<typeof Scope>

/** Where a layer, and so each of its values, comes from: a saved scope, a file, the environment, or a setting of DSH's own. */
export const Origin = z.discriminatedUnion('kind', [
  ...Scope.def.options,
  /** `earlier` marks the limits of earlier versions of the file, which hold until it is trusted. */
  z.strictObject({ kind: z.literal('file'), path: z.string(), earlier: z.optional(z.literal(true)) }),
  z.strictObject({ kind: z.literal('environment') }),
  z.strictObject({ kind: z.literal('host') }),
])
export type Origin = z.infer<typeof Origin>

export function describeOrigin(origin: Origin): string {
  switch (origin.kind) {
    case 'global':
      return 'global'
    case 'workspace':
      return `workspace ${origin.path}`
    case 'session':
      return `session ${origin.sessionId}`
    case 'file':
      return origin.earlier
        ? `an earlier version of ${origin.path}, until \`dsh-model-policy trust\``
        : `file ${origin.path}`
    case 'environment':
      return 'DSH_MODEL_POLICY'
    case 'host':
      return "DSH's own list of subagent models"
  }
}
