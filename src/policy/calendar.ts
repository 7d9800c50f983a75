// Days are those of this machine's time zone, so one may have 23 or 25 hours.

const twoDigits = (count: number) => String(count).padStart(2, '0')

/** As YYYY-MM-DD. */
export function dayOf(at: number): string {
  const date = new Date(at)
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`
}

/** The start of the day that is `days` after the one of `at`. */
export function midnight(at: number, days = 0): number {
  const date = new Date(at)
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days).getTime()
}

/** The day, week or month around a moment. Weeks start on Monday. */
export function periodAround(per: 'day' | 'week' | 'month', at: number): { start: number; end: number } {
  const date = new Date(at)
  const past = { day: 0, week: (date.getDay() + 6) % 7, month: date.getDate() - 1 }[per]
  const length = { day: 1, week: 7, month: new Date(date.getFullYear(), date.getMonth() + 1, 0).getDate() }[per]
  return { start: midnight(at, -past), end: midnight(at, length - past) }
}

/** As YYYY-MM-DD HH:MM. */
export const timeOf = (at: number): string => `${dayOf(at)} ${new Date(at).toTimeString().slice(0, 5)}`
