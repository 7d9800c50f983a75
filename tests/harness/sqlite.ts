import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'

/** Asks the plain `sqlite3` shell, as a user would. */
export function shell(path: string, sql: string) {
  const output = execFileSync('sqlite3', ['-json', '-cmd', '.timeout 5000', path], {
    input: sql,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 28,
  })
  return JSON.parse(output || '[]')
}

/** Holds the store's write lock, or just a snapshot, from another process. Returns how to release it. */
export async function lock(path: string, mode: 'IMMEDIATE' | 'DEFERRED' = 'IMMEDIATE') {
  const holder = spawn('sqlite3', ['-cmd', '.timeout 5000', path])
  holder.stdin.write(`BEGIN ${mode}; SELECT count(*) FROM facts;\n`)
  await once(holder.stdout, 'data')
  return async () => {
    holder.stdin.end()
    await once(holder, 'exit')
  }
}
