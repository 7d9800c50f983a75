import type { Text } from '../text/en.ts'

export const formatTokens = (t: Text, tokens: number): string =>
  tokens.toLocaleString(t.locale, { notation: 'compact', maximumFractionDigits: 1 })

/** Prices have no currency, so neither has a cost. Small ones keep their digits. */
export function formatCost(t: Text, cost: number | null): string {
  if (cost === null) return '—'
  const digits =
    cost > 0 && cost < 0.1 ? { maximumSignificantDigits: 2 } : { minimumFractionDigits: 2, maximumFractionDigits: 2 }
  return cost.toLocaleString(t.locale, digits)
}

export const formatTime = (t: Text, at: number): string =>
  new Date(at).toLocaleString(t.locale, { month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit' })

export const formatDay = (t: Text, day: string): string =>
  new Date(`${day}T00:00`).toLocaleDateString(t.locale, { month: 'short', day: 'numeric' })

export const formatTotals = (
  t: Text,
  { calls, refused, tokens, cost }: { calls: number; refused: number; tokens: number; cost: number | null },
): string =>
  [
    t.callCount(calls),
    refused > 0 && t.refusedCount(refused),
    t.tokenCount(formatTokens(t, tokens)),
    cost !== null && t.costOf(formatCost(t, cost)),
  ]
    .filter(Boolean)
    .join(' · ')
