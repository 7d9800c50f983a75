import type { Message } from './dsh.ts'

/** What newer releases put around a subagent's task, each as a block of its own. */
const ADVICE = /^(?:Your (?:parent agent|final answer)|<system-reminder>)/

/** Each round of Ralph has its objective amid fixed instructions. */
const RALPH_OBJECTIVE = /^Immutable objective:\n(.*)\n\nRalph round: \d/ms

/** DSH frames a goal's objective and a scheduled prompt as JSON strings, amid advice of its own. */
const FRAMED =
  /(?<=^Objective: |^reminder_prompt_json: |"reminder_prompt":)"(?:[^"\\\n]|\\["\\bfnrt]|\\u[\da-f]{4})*"/gm

const unframed = (text: string) => (text.match(FRAMED) ?? []).map((json) => String(JSON.parse(json))).join('\n')

/** The kinds of message that carry the user's task, each with how to take it out. */
const tasks = new Map<string, (text: string) => string>([
  ['user', (text) => text],
  ['webhook', (text) => text],
  ['goal', unframed],
  ['schedule', unframed],
  ['im', (text) => text.replaceAll(/<[^<>]*>/g, '')],
])

/** These begin with a block that names their sender. */
const HEADED = new Set(['agent-message', 'team-message'])

/** What older releases send as a plugin's message has a kind of its own in later ones. */
export const kindOf = ({ source }: Message): string => source.plugin ?? source.kind

const isFromParent = ({ source }: Message, parentId: string | undefined) =>
  parentId !== undefined && (source.senderSessionId ?? source.senderId) === parentId

/** Whether a message gives an agent work. Any other is a report or a notice. */
export const asks = (message: Message, parentId: string | undefined): boolean =>
  tasks.has(kindOf(message)) || isFromParent(message, parentId)

/** What the user or the parent asks in a message, without DSH's wrapping. */
export function taskIn(message: Message, parentId: string | undefined): string {
  if (!asks(message, parentId)) return ''
  const kind = kindOf(message)
  const texts = message.content.slice(HEADED.has(kind) ? 1 : 0).map((block) => block.text ?? '')
  const [first = '', ...others] =
    parentId !== undefined && texts.length > 1 ? texts.filter((text) => !ADVICE.test(text)) : texts
  const text = [RALPH_OBJECTIVE.exec(first)?.[1] ?? first, ...others].join('\n')
  return tasks.get(kind)?.(text) ?? text
}
