import { type Catalog, complete, findModel } from '../../policy/catalog.ts'
import { type Route, routeOf, sameRoute } from '../../policy/route.ts'
import type { Admission } from './contract.ts'
import type { CallOptions, Message } from './dsh.ts'

/** DeepSeek, while it thinks, refuses a history in which a tool was called with no reasoning. Its adapter sends none that is empty. */
const NO_REASONING = { type: 'reasoning', text: '(No reasoning was recorded for this step.)' }

const lacksReasoning = ({ role, content }: Message) =>
  role === 'assistant' &&
  content.some(({ type }) => type === 'tool-call') &&
  !content.some(({ type, text }) => type === 'reasoning' && text)

export const [DEEPSEEK_API, DEEPSEEK_ACCOUNT] = ['deepseek-official', 'deepseek-account']

export const isDeepSeek = ({ provider }: Route): boolean => provider === DEEPSEEK_API || provider === DEEPSEEK_ACCOUNT

export const isStrict = (route: Route): boolean => isDeepSeek(route) && route.reasoningEffort !== 'off'

/** An output cap that was asked for, as far as the route has room for it. */
export const capOn = (route: Route, asked: number | undefined, catalog: Catalog | undefined): number | undefined =>
  asked && Math.min(asked, findModel(catalog ?? [], route)?.outputCap ?? Infinity)

/** What must change in a call for it to go out as it was admitted. `askedCap` is an output cap that no adapter filled in. */
export function changesFor(
  options: CallOptions,
  { decision, mixed }: Admission,
  catalog: Catalog | undefined,
  askedCap: number | undefined,
): Partial<CallOptions> | undefined {
  const { route = options } = decision
  const moved = !sameRoute(route, complete(catalog, routeOf(options)))
  const bridged = mixed && isStrict(route) && options.messages.some(lacksReasoning)
  if (!moved && !bridged) return undefined
  const bridge = (message: Message) =>
    lacksReasoning(message) ? { ...message, content: [NO_REASONING, ...message.content] } : message
  return {
    ...(moved && { reasoningEffort: undefined, ...routeOf(route), maxTokens: capOn(route, askedCap, catalog) }),
    ...(bridged && { messages: options.messages.map(bridge) }),
  }
}
