import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { pathToFileURL } from 'node:url'

// A plugin for tests only. It runs a test's function inside the host, standing in for any other plugin.

export const name = 'probe'

export function apply(ctx, { token }) {
  const require = createRequire(join(process.env.DSH_HOME, 'profiles', 'probe.js'))
  const load = (specifier) => import(pathToFileURL(require.resolve(specifier)).href)
  const server = createServer((request, response) => {
    if (request.url !== `/${token}`) return void response.destroy()
    void json(request)
      // oxlint-disable-next-line no-eval -- running the test's function is this plugin's purpose
      .then(async ({ source, argument }) => ({ value: await (0, eval)(source)(ctx, argument, load) }))
      .catch((error) => ({ error: String(error?.stack ?? error) }))
      .then((reply) => response.setHeader('connection', 'close').end(JSON.stringify(reply)))
  })
  ctx.effect(() => () => {
    server.closeAllConnections()
    server.close()
  })
  return new Promise((resolve) => {
    server.listen(0, '127.0.0.1', () => {
      writeFileSync(join(process.env.DSH_HOME, `probe-${process.pid}`), String(server.address().port))
      resolve()
    })
    server.unref()
  })
}
