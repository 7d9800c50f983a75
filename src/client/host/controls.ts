// oxlint-disable-next-line no-restricted-imports -- the host boundary
export { Button as HostButton, Input, Menu, type MenuItem, Pill } from '@deepseek-ai/dsh-client-ui-primitives'
