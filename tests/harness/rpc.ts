import { randomUUID } from 'node:crypto'

/** Talks to a DSH as its browser does, in the dialect of whichever release it is. */
export async function connect(url: string) {
  const { origin, search } = new URL(url)
  // Newer releases print a token, which a first visit trades for a cookie.
  const visit = search ? await fetch(url, { redirect: 'manual' }) : undefined
  const cookie = (visit?.headers.getSetCookie() ?? []).map((header) => header.split(';')[0]).join('; ')

  const post = (method: string, payload: unknown) =>
    fetch(`${origin}/api/${method}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', cookie },
      body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload }),
    })

  async function call(method: string, payload: unknown) {
    const response = await post(method, payload)
    if (!response.ok) throw new Error(`${method}: HTTP ${response.status}`)
    const { result } = await response.json()
    if (!result.ok) throw new Error(`${method}: ${result.error.code}: ${result.error.message}`)
    return result.value
  }

  const dotted = (await post('workspace.list', {})).ok
  return {
    dotted,
    call,
    /** One of DSH's own methods that takes a request: `session.create` here, `session/create` later. */
    host: (method: string, request: object) =>
      dotted ? call(method, request) : call(method.replace('.', '/'), { args: { request } }),
  }
}

export type Rpc = Awaited<ReturnType<typeof connect>>
