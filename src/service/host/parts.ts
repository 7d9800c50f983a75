import type { Agents } from './agents.ts'
import type { CatalogCache } from './catalog.ts'
import type { Link } from './link.ts'
import type { Picker } from './picker.ts'

/** What the listeners share. */
export interface HostParts {
  link: Link
  agents: Agents
  catalog: CatalogCache
  picker: Picker
}
