import * as z from 'zod/mini'
import * as format1 from './format-1.ts'

// What release 0.2.0 adds. It is frozen once that is released, and imports no live schema.

const { Count, Field, Route, Scope } = format1

const Origin = z.union([
  Scope,
  z.strictObject({ kind: z.literal('file'), path: z.string(), earlier: z.optional(z.literal(true)) }),
  z.strictObject({ kind: z.enum(['environment', 'host']) }),
])

const Policy = z.extend(format1.policy.shape.policy, { exempt: z.optional(z.boolean()) })

export const policy = z.extend(format1.policy, {
  set: z.extend(format1.policy.shape.set, { exempt: z.nullish(z.boolean()) }),
  policy: Policy,
  changed: z.partialRecord(z.keyof(Policy), z.strictObject({ revision: Count, at: Count })),
})

export const trust = z.strictObject({ folder: z.string(), policy: Policy })

export const held = z.strictObject({ policy: Policy })

const Why = z.enum(['unavailable', 'not-allowed', 'no-images', 'too-small', 'no-way-back'])

/** A binding that a file or the environment decided, or for which something other than Auto passed a route over. */
export const binding = z.extend(format1.binding, {
  origin: z.optional(Origin),
  basis: z.extend(format1.binding.shape.basis, { origin: z.optional(Origin) }),
  passedOver: z.array(z.strictObject({ route: Route, why: Why })),
})

export const folder = z.strictObject({ visits: z.array(z.strictObject({ path: z.string(), revision: Count })) })

export const link = z.strictObject({ to: z.string(), identity: z.optional(z.string()) })

export const repository = z.strictObject({
  checkouts: z.array(z.strictObject({ path: z.string(), main: z.boolean() })),
})

export const host = z.strictObject({ defaultRoute: Route })

export const receipt = z.strictObject({ calls: Count })

const Rules = z.array(z.strictObject({ scope: Scope, fields: z.array(Field) }))

export const rebind = z.extend(format1.rebind, {
  result: z.extend(format1.rebind.shape.result, {
    roots: z.optional(Count),
    stays: z.optional(
      z.array(
        z.strictObject({
          limit: z.strictObject({ field: z.enum(['allow', 'allowSubagents']), origin: Origin }),
          subagents: Count,
          roots: Count,
          rules: Rules,
        }),
      ),
    ),
    blocked: z.optional(Rules),
    hostDefault: z.optional(Route),
  }),
})

const encoded = { format: z.int(), body: z.string() }
const [text, maybeText, maybeNumber] = [z.string(), z.nullable(z.string()), z.nullable(z.number())]

/** A file of records that were waiting when DSH stopped. */
export const spool = z.strictObject({
  id: text,
  sessions: z.array(
    z.strictObject({
      key: z.strictObject({ id: text, createdAt: z.int(), workspace: text }),
      facts: z.array(
        z.strictObject({ kind: z.enum(['pick', 'preset', 'selected', 'binding', 'host']), at: z.int(), ...encoded }),
      ),
      base: z.optional(z.strictObject(encoded)),
    }),
  ),
  calls: z.array(
    z.strictObject({
      id: z.optional(z.int()),
      row: z.strictObject({
        at: z.int(),
        day: text,
        session_id: text,
        created_at: z.int(),
        workspace: text,
        root_id: text,
        root_created_at: z.int(),
        root_workspace: text,
        folder: text,
        purpose: text,
        provider: text,
        model: text,
        effort: maybeText,
        source: maybeText,
        outcome: text,
        error_code: maybeText,
        duration_ms: maybeNumber,
        input_tokens: maybeNumber,
        output_tokens: maybeNumber,
        cache_read_tokens: maybeNumber,
        cache_write_tokens: maybeNumber,
        cost: maybeNumber,
      }),
    }),
  ),
})
