export const inject = []
export function apply() {}
