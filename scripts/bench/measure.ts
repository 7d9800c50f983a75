export const median = (samples: number[]): number => samples.toSorted((a, b) => a - b)[samples.length >> 1]

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** The median of each sampler's results. They take turns, in rotating order, so that drift falls on all alike. */
export async function compare(
  rounds: number,
  samplers: ((round: number) => number | Promise<number>)[],
): Promise<number[]> {
  const samples = samplers.map((): number[] => [])
  const warmUp = Math.ceil(rounds / 10)
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const offset of samplers.keys()) {
      const index = (round + offset) % samplers.length
      samples[index].push(await samplers[index](round))
    }
  }
  return samples.map((all) => median(all.slice(warmUp)))
}

const figure = (value: number) => (value >= 100 ? value.toFixed(0) : value.toPrecision(3))

export function heading(title: string, first: string, second: string): void {
  console.log(`\n| ${title} | ${first} | ${second} | Result | Target |\n|---|--:|--:|--:|---|`)
}

interface Target {
  atMost?: number
  atLeast?: number
  /** The result is the difference, not the ratio. */
  difference?: boolean
  unit?: string
}

/** One line of a Markdown table: the second figure against the first. */
export function report(
  label: string,
  [first, second]: number[],
  { atMost, atLeast, difference, unit = 'ms' }: Target = {},
): void {
  const result = difference ? second - first : second / first
  const suffix = difference ? ` ${unit}` : 'x'
  const met = result <= (atMost ?? Infinity) && result >= (atLeast ?? -Infinity)
  const bound = atMost === undefined ? atLeast && `≥ ${atLeast}` : `≤ ${atMost}`
  const target = bound ? `${bound}${suffix}: ${met ? 'met' : '**missed**'}` : ''
  console.log(
    `| ${label} | ${figure(first)} ${unit} | ${figure(second)} ${unit} | ${result.toFixed(result >= 100 ? 0 : 2)}${suffix} | ${target} |`,
  )
}
