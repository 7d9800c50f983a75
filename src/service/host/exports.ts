import type { Message } from './dsh.ts'

interface Exports {
  '@deepseek-ai/dsh-llm': {
    LlmError: new (message: string, code: string) => Error
    isAgentLoopRequest(options: object): boolean
    createUserMessage(message: { content: Message['content']; source: object }): Message
  }
  '@deepseek-ai/dsh-tools': { defineTool(options: object): unknown }
  '@deepseek-ai/dsh-typert-protocol': {
    Remote(method: unknown, context: object): void
    bindTypertRemote(service: object, key: string): unknown
  }
}

/** Imported by name at run time, so that a package or an export that has gone cannot break our own import. */
async function optional<Name extends keyof Exports>(name: Name): Promise<Partial<Exports[Name]>> {
  // oxlint-disable-next-line typescript/no-unsafe-return -- the host boundary
  return import(name).catch(() => ({}))
}

const [llm, tools, typert] = await Promise.all([
  optional('@deepseek-ai/dsh-llm'),
  optional('@deepseek-ai/dsh-tools'),
  optional('@deepseek-ai/dsh-typert-protocol'),
])

/** Loaded with this module, so that starting the plugin again after a reload has nothing to wait for. */
export const hostExports = { ...llm, ...tools, ...typert }
export type HostExports = typeof hostExports
