import * as z from 'zod/mini'

const errorNames = [
  'INVALID_REQUEST',
  'REQUEST_CONFLICT',
  'REVISION_CONFLICT',
  'SESSION_UNKNOWN',
  'WORKSPACE_UNAVAILABLE',
  'PRESET_UNAVAILABLE',
  'MODEL_UNAVAILABLE',
  'NO_ELIGIBLE_MODEL',
  'ROUTE_NOT_ALLOWED',
  'ROUTE_MISMATCH',
  'SELECTION_LOCKED',
  'LINEAGE_INVALID',
  'PARENT_UNAVAILABLE',
  'ROLES_DISABLED',
  'DELEGATION_DENIED',
  'CREATE_UNCERTAIN',
  'STORE_UNAVAILABLE',
  'STORE_TOO_NEW',
  'UNSUPPORTED',
] as const

export type ErrorName = (typeof errorNames)[number]
export type ErrorCode = `MODEL_POLICY_${ErrorName}`

export const codeOf = (name: ErrorName): ErrorCode => `MODEL_POLICY_${name}`

/** An error as plain data, for the wire. `outcome` tells a caller of `create` whether a session may exist. */
export const Failure = z.strictObject({
  code: z.enum(errorNames.map(codeOf)),
  message: z.string(),
  outcome: z.optional(z.enum(['not-created', 'uncertain'])),
})
export type Failure = z.infer<typeof Failure>

export class PolicyError extends Error {
  override readonly name = 'PolicyError'
  readonly failure: Failure

  constructor(failure: Failure, options?: ErrorOptions) {
    super(failure.message, options)
    this.failure = failure
  }

  is(name: ErrorName): boolean {
    return this.failure.code === codeOf(name)
  }
}

export const failure = (name: ErrorName, message: string): Failure => ({ code: codeOf(name), message })

export const policyError = (name: ErrorName, message: string, cause?: unknown): PolicyError =>
  new PolicyError(failure(name, message), { cause })

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** Every error leaves the plugin with a name. One that has none came from a host that behaved unexpectedly. */
export const failureOf = (error: unknown): Failure =>
  error instanceof PolicyError ? error.failure : failure('UNSUPPORTED', `Unexpected failure: ${messageOf(error)}`)

export const describeFailure = ({ code, message }: Failure): string => `${code}: ${message}`
