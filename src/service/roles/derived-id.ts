import { v5 } from 'uuid'

const NAMESPACE = '5d0c7a52-3f1e-4b8a-9c64-d5e2a7b91f30'

/** A UUID that is always the same for the same parts. Retries find their session by it, so it must never change. */
export const derivedId = (...parts: (string | number)[]): string => v5(JSON.stringify(parts), NAMESPACE)
