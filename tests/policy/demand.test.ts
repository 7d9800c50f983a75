import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Demand, rateDemand } from '../../src/policy/demand.ts'

const rate = (text: string, previous?, toolFailures = 0) => rateDemand({ text, toolFailures }, previous).demand

/** For each label, how many of its prompts were rated simple, routine and complex. The labels are a model's. */
function confusion(set: string) {
  const prompts = JSON.parse(readFileSync(new URL(`../fixtures/prompts-${set}.json`, import.meta.url), 'utf8'))
  const count = (label, rating) =>
    prompts.filter(({ demand, text }) => demand === label && rate(text) === rating).length
  return Demand.options.map((label) => Demand.options.map((rating) => count(label, rating)))
}

test('the manual has the agreement on the held-out prompts', () => {
  const manual = readFileSync(new URL('../../docs/policy.md', import.meta.url), 'utf8')
  for (const [index, row] of confusion('held-out').entries())
    expect(manual).toContain(`| ${Demand.options[index]} | ${row.join(' | ')} |`)
})

test('nine in ten of the tuning prompts agree', () => {
  const rows = confusion('tuning')
  const agreed = rows.reduce((sum, row, index) => sum + row[index], 0)
  expect(agreed / rows.flat().reduce((sum, count) => sum + count)).toBeGreaterThan(0.9)
})

test('length alone is no measure, and neither is pasted code or a file name', () => {
  expect(rate(`Translate this:\n${'The weather was fine. '.repeat(50_000)}`)).toBe('simple')
  expect(rate('Prove it')).toBe('complex')
  expect(rate('What does this print?\n```\n// prove the distributed deadlock\n```')).toBe('simple')
  expect(rate('Rename security-architecture.md')).toBe('simple')
})

test.each(['Continue', 'ok, go ahead!', '好的，继续吧。', ''])('%j keeps the previous demand', (text) => {
  expect([rate(text, 'simple'), rate(text, 'complex'), rate(text)]).toEqual(['simple', 'complex', 'routine'])
})

test('three tool failures in a row raise the demand, and two do not', () => {
  expect([rate('Try again', 'simple', 2), rate('Try again', 'simple', 3), rate('Try again', 'routine', 3)]).toEqual([
    'simple',
    'routine',
    'complex',
  ])
})
