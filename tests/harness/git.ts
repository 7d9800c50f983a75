import { execFileSync } from 'node:child_process'

export const git = (cwd: string, ...args: string[]) =>
  execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args], {
    cwd,
    stdio: 'pipe',
  })

/** Makes a folder a repository, with all that it holds in one commit. */
export function initRepository(folder: string): string {
  git(folder, 'init', '-q')
  git(folder, 'add', '-A')
  git(folder, 'commit', '-qm', 'Snapshot', '--allow-empty')
  return folder
}
