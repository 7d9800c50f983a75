import type { ZodMiniType } from 'zod/mini'
import type { Binding } from '../../policy/binding.ts'
import { sameValue } from '../../policy/input.ts'
import { UnusableFile } from '../faults.ts'
import type { Body, Kind } from '../kinds.ts'
import * as format1 from './format-1.ts'
import * as format2 from './format-2.ts'

/** How one format holds one kind of fact. `read` gives undefined for what the format cannot hold. */
interface Codec<Live> {
  format: number
  read(json: string): Live | undefined
  write(body: Live): string
}

/** `downcast` must drop nothing: what it leaves in place and the schema lacks is how a format is found too old. */
function codec<Stored, Live>(
  format: number,
  schema: ZodMiniType<Stored>,
  upcast: (stored: Stored) => Live,
  downcast: (body: Live) => unknown = same,
): Codec<Live> {
  function read(json: string) {
    const stored = schema.safeParse(JSON.parse(json))
    return stored.success ? upcast(stored.data) : undefined
  }
  return { format, read, write: (body) => JSON.stringify(downcast(body)) }
}

const same = <T>(value: T): T => value

/** Each kind's formats, oldest first. To store something new, add a format; stored rows are never rewritten. */
export const codecs: { [K in Kind]: Codec<Body<K>>[] } = {
  policy: [codec(1, format1.policy, same<Body<'policy'>>), codec(2, format2.policy, same<Body<'policy'>>)],
  binding: [
    codec(
      1,
      format1.binding,
      (stored): Binding => ({ ...stored, passedOver: stored.auto?.rejected ?? [] }),
      (binding) =>
        sameValue(binding.passedOver, binding.auto?.rejected ?? []) ? { ...binding, passedOver: undefined } : binding,
    ),
    codec(2, format2.binding, same<Binding>),
  ],
  pick: [
    codec(
      1,
      format1.pick,
      ({ over, ...stored }) => ({ ...stored, policyRevision: over }),
      ({ policyRevision, ...pick }) => ({ ...pick, over: policyRevision }),
    ),
  ],
  preset: [codec(1, format1.preset, same)],
  selected: [codec(1, format1.selected, same)],
  creation: [codec(1, format1.creation, same)],
  rebind: [codec(1, format1.rebind, same<Body<'rebind'>>), codec(2, format2.rebind, same<Body<'rebind'>>)],
  folder: [codec(2, format2.folder, same)],
  link: [codec(2, format2.link, same)],
  repository: [codec(2, format2.repository, same)],
  trust: [codec(2, format2.trust, same<Body<'trust'>>)],
  held: [codec(2, format2.held, same<Body<'held'>>)],
  host: [codec(2, format2.host, same)],
  catalog: [codec(2, format2.catalog, same)],
  'stand-ins': [codec(2, format2.standIns, same)],
  receipt: [codec(2, format2.receipt, same)],
}

export const isKind = (kind: string): kind is Kind => Object.hasOwn(codecs, kind)

/** The body in the oldest format that can hold it, so that a profile on an older release can still read it. */
export function encode<K extends Kind>(
  kind: K,
  live: Body<K>,
): { stored: { format: number; body: string }; asRead: Body<K> } | undefined {
  for (const known of codecs[kind]) {
    const body = known.write(live)
    const asRead = known.read(body)
    if (asRead !== undefined) return { stored: { format: known.format, body }, asRead }
  }
  return undefined
}

export function decodeBody<K extends Kind>(kind: K, { format, body }: { format: number; body: string }): Body<K> {
  try {
    const live = codecs[kind].find((known) => known.format === format)?.read(body)
    if (live) return live
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
  }
  throw new UnusableFile(`a record (${kind}, format ${format}) is damaged`)
}
