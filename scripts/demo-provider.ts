import { type Reply, serveOpenAi, textOf, type WireCall } from '../tests/harness/openai.ts'

const reasoningEfforts = { off: null, low: 'low', high: 'high' }
const model = (id: string, name: string) => ({
  id,
  name,
  contextWindow: 200_000,
  input: ['text', 'image'],
  reasoningEfforts,
})

const TASK = 'Demo task: say which route serves you.'

function answer({ purpose, route, tools, messages }: WireCall): Reply {
  if (purpose === 'web-search') return { status: 400, text: 'The offline demo cannot search.' }
  if (purpose !== 'turn') return { text: 'Offline demo' }
  const served = `Offline demo, no real model. Served by \`${route}\`.`
  const sinceReply = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
  const news = sinceReply.map(textOf).join('\n')
  const usage = { inputTokens: Math.ceil(JSON.stringify(messages).length / 4), outputTokens: 40 }

  if (messages.some((message) => message.role === 'user' && textOf(message).includes(TASK)))
    return { text: `Subagent here. ${served}`, ...usage }
  const delegate = ['execute_task', 'subagent'].find((tool) => tools.includes(tool))
  const reported = /Subagent here.*`\.|MODEL_POLICY_\w+/.exec(news)?.[0]
  if (reported) return { text: `${served}\n\nMy subagent's result: ${reported}`, ...usage }
  if (!delegate || sinceReply.some(({ role }) => role === 'tool') || /^Background subagent/m.test(news))
    return { text: served, ...usage }
  const args = { description: 'Name your route', prompt: `${TASK} (${messages.length})` }
  return { text: `${served} Delegating now.`, tools: [{ name: delegate, args }], ...usage }
}

/** A provider on loopback that has no model behind it: each reply names the route that it was asked on. */
export async function demoProvider() {
  const server = await serveOpenAi(answer)
  const provider = (id: string, displayName: string, models: object[]) => ({
    displayName,
    api: 'openai-completions',
    baseURL: `${server.url}/${id}`,
    apiKeyEnv: 'LOOPBACK_API_KEY',
    reasoning: 'low',
    models,
  })
  const providers = {
    demo: provider('demo', 'Offline demo', [
      model('large', 'Demo Large'),
      model('medium', 'Demo Medium'),
      model('small', 'Demo Small'),
    ]),
    'demo-2': provider('demo-2', 'Offline demo 2', [model('budget', 'Demo Budget')]),
  }
  return {
    ...server,
    patch: [
      { id: 'llm-pi-ai', config: { providers } },
      { id: 'llm-deepseek', disabled: true },
      { id: 'agent-default-model', config: { provider: 'demo', model: 'large' } },
    ],
  }
}
