import { isWithin, jointlyAllowed, NOTHING } from './allow-list.ts'
import type { Field, Values } from './fields.ts'
import { sameValue } from './input.ts'
import type { Layer } from './layers.ts'
import { limitFields } from './limits.ts'
import { applyChanges, changedFields, changesFrom, narrowingPart, type Policy } from './policy.ts'
import type { Scope } from './scope.ts'

/** What the store remembers of one policy file. */
export interface FileRecord {
  trusted?: Policy
  /** All the limits that the file has had since it was last trusted. */
  held: Policy
}

/** What the limits of several policies allow together. Other fields are left out. */
export function jointNarrowing(policies: readonly Policy[]): Policy {
  const limits = limitFields.flatMap((field) => {
    const lists = policies.flatMap((policy) => (policy[field] ? [policy[field]] : []))
    if (lists.length <= 1) return lists.map((list) => [field, list] as const)
    // The tightest list is kept as it was written, where there is one.
    const joint = lists.find((list) => lists.every((other) => isWithin(list, other))) ?? jointlyAllowed(lists)
    return [[field, joint.length > 0 ? joint : [NOTHING]] as const]
  })
  return Object.fromEntries(limits)
}

/**
 * The layers that a file makes. Its limits apply at once, beside those that it has had since it was last trusted.
 * Everything else comes from the trusted version. `today` is empty for a file that has been deleted.
 */
export function fileLayers(scope: Scope, path: string, today: Policy, { trusted, held }: FileRecord): Layer[] {
  const origin = { kind: 'file', path } as const
  if (sameValue(today, trusted))
    return [{ scope, origin, revision: 0, policy: today, file: { policy: today, trusted: true } }]

  const own = narrowingPart(today)
  const joint = jointNarrowing([own, trusted ?? {}, held])
  const defaults = applyChanges(trusted ?? {}, changesFrom(joint, {}))
  const earlier = applyChanges({}, changesFrom(own, joint))
  const file = { policy: today, trusted: false }
  return [
    { scope, origin, revision: 0, policy: { ...defaults, ...own }, file },
    ...(changedFields(earlier).length > 0
      ? [{ scope, origin: { ...origin, earlier: true }, revision: 0, policy: earlier } as const]
      : []),
  ]
}

export interface Change {
  field: Field
  from?: Values[Field]
  to?: Values[Field]
}

export const changesBetween = (before: Policy, after: Policy): Change[] =>
  changedFields(changesFrom(before, after)).map((field) => ({ field, from: before[field], to: after[field] }))

/** A file that is not trusted as it stands, with what trusting it would change. */
export interface Untrusted {
  folder: string
  path: string
  policy: Policy
  changes: Change[]
}

export function untrustedFiles(layers: readonly Layer[]): Untrusted[] {
  return layers.flatMap(({ scope, origin, file, policy }) => {
    if (!file || file.trusted || origin?.kind !== 'file' || scope.kind !== 'workspace') return []
    const earlier = layers.find((other) => sameValue(other.origin, { ...origin, earlier: true }))?.policy
    return {
      folder: scope.path,
      path: origin.path,
      policy: file.policy,
      changes: changesBetween({ ...policy, ...earlier }, file.policy),
    }
  })
}
