import * as z from 'zod/mini'
import { carryOn, decisive, light, ordinary, suggestive } from './demand-rules.ts'

export const Demand = z.enum(['simple', 'routine', 'complex'])
export type Demand = z.infer<typeof Demand>

export const Signal = z.enum([
  'design',
  'system-wide',
  'diagnosis',
  'rigour',
  'hard-topic',
  'constraints',
  'analysis',
  'engineering',
  'error-report',
  'small-talk',
  'look-up',
  'small-edit',
  'command',
  'rewording',
  'continued',
  'tool-failures',
  'unknown',
])
export type Signal = z.infer<typeof Signal>

export interface Messages {
  /** What the user or the parent wrote. Empty for a turn that a report or a notice opened. */
  text: string
  /** Tool calls that failed in a row at the end of the previous turn. */
  toolFailures: number
}

const REPEATED_FAILURES = 3

/** The request is at the start or the end of a message; what lies between a long one is pasted material. */
const EDGE = 2000

/** What was asked, without the code and the file names in it. */
function prose(text: string): string {
  const edges = text.length > 2 * EDGE ? `${text.slice(0, EDGE)}\n${text.slice(-EDGE)}` : text
  return edges
    .normalize('NFKC')
    .replaceAll(/```[^]*?```/g, ' ')
    .replaceAll(/[\w/-]{1,80}\.[a-z]{1,4}\b/g, 'file')
    .replaceAll('’', "'")
    .trim()
}

/** A signal once for each different phrase that raised it. */
const found = (rules: { [Name in Signal]?: RegExp }, text: string): Signal[] =>
  Signal.options.flatMap((signal) => {
    const pattern = rules[signal]
    return pattern ? [...new Set(text.toLowerCase().match(pattern))].map(() => signal) : []
  })

function rateText(text: string, previous: Demand | undefined): { demand: Demand; signals: Signal[] } {
  const rated = (demand: Demand, ...signals: Signal[]) => ({ demand, signals: [...new Set(signals)] })
  if (text.length < 80 && carryOn.test(text))
    return previous ? rated(previous, 'continued') : rated('routine', 'unknown')

  const [sure, hints] = [found(decisive, text), found(suggestive, text)]
  if (sure.length > 0 || hints.length > 1) return rated('complex', ...sure, ...hints)
  const [work, easy] = [found(ordinary, text), found(light, text)]
  if (work.length > 0) return rated('routine', ...hints, ...work)
  if (easy.length > 0) return rated('simple', ...easy)
  // A hard topic, with nothing to show that the task is small, is given the benefit of the doubt.
  return hints.includes('hard-topic') ? rated('complex', ...hints) : rated('routine', hints[0] ?? 'unknown')
}

/** Rates a turn from what its messages ask for, never from their length. */
export function rateDemand({ text, toolFailures }: Messages, previous?: Demand): { demand: Demand; signals: Signal[] } {
  const rating = rateText(prose(text), previous)
  if (toolFailures < REPEATED_FAILURES) return rating
  const failedAt = rating.demand === 'simple' ? (previous ?? 'simple') : rating.demand
  return { demand: failedAt === 'simple' ? 'routine' : 'complex', signals: [...rating.signals, 'tool-failures'] }
}
