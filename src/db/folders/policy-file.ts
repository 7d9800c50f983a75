import { closeSync, constants, openSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { MAX_DOCUMENT_BYTES, parsePolicy, unreadableDocument } from '../../policy/document.ts'
import { PolicyError } from '../../policy/errors.ts'
import type { Failure } from '../../policy/failure.ts'
import { fileFields } from '../../policy/fields.ts'
import type { Policy } from '../../policy/policy.ts'
import { isSystemError } from '../faults.ts'
import { isPresent, statOf } from './disk.ts'
import { whileUnchanged } from './unchanged.ts'

const NAMES = ['model-policy.yaml', 'model-policy.yml'] as const
const MAX_PARSED = 64
const utf8 = new TextDecoder('utf-8', { fatal: true })

/** By their text, for a file that is too new for its times to vouch for it. */
const parsed = new Map<string, Policy>()

/** The text of a regular file of up to 256 kB. Whatever else is at that path is refused without being opened. */
export function readDocument(path: string): string {
  try {
    const stats = statSync(path)
    if (!stats.isFile()) throw unreadableDocument(path, 'It is not a regular file.')
    if (stats.size > MAX_DOCUMENT_BYTES) throw unreadableDocument(path, 'It is larger than 256 kB.')
    // If a pipe has just taken the file's place, this does not wait for its writer.
    const handle = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
    try {
      return utf8.decode(readFileSync(handle))
    } finally {
      closeSync(handle)
    }
  } catch (error) {
    if (isSystemError(error)) throw unreadableDocument(path, `It cannot be read (${error.code}).`)
    throw Reflect.get(Object(error), 'code') === 'ERR_ENCODING_INVALID_ENCODED_DATA'
      ? unreadableDocument(path, 'It is not UTF-8 text. Save it as UTF-8.')
      : error
  }
}

/** A folder's policy file. With neither `policy` nor `error`, there is none. */
export interface PolicyFile {
  path: string
  policy?: Policy
  error?: Failure
}

export const noPolicyFile = (folder: string): PolicyFile => ({ path: join(folder, '.dsh', NAMES[0]) })

const filesIn = whileUnchanged((directory) =>
  statOf(directory) ? NAMES.map((name) => join(directory, name)).filter(isPresent) : [],
)

const policyIn = whileUnchanged((path): PolicyFile => {
  const text = readDocument(path)
  const policy = parsed.get(text) ?? parsePolicy(text, path, { allowed: fileFields, vet: true })
  if (parsed.size > MAX_PARSED) parsed.clear()
  parsed.set(text, policy)
  return { path, policy }
})

export function readPolicyFile(folder: string): PolicyFile {
  const [path, second] = filesIn(join(folder, '.dsh'))
  if (!path) return noPolicyFile(folder)
  try {
    if (second) throw unreadableDocument(second, 'There is a model-policy.yaml too. Keep one of the two.')
    return policyIn(path)
  } catch (error) {
    if (error instanceof PolicyError) return { path, error: error.failure }
    throw error
  }
}
