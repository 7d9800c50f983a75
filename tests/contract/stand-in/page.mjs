import * as React from 'react-19'
import * as jsxRuntime from 'react-19/jsx-runtime'
import { createRoot } from 'react-dom-19/client'

// A page that loads our client bundle as a newer DSH does: on React 19, with no `current` session, no
// `sessions.open` and no picker to refresh. Its connection is the real host's.

const observable = (snapshot) => ({ getSnapshot: () => snapshot, subscribe: () => () => undefined })

async function call(channel, method, payload, signal) {
  const body = JSON.stringify({ type: 'client-request', rpcId: crypto.randomUUID(), method, payload })
  const response = await fetch(`${channel}/${method}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
    signal,
  })
  return (await response.json()).result
}

const h = React.createElement

/** DSH's controls, as plain elements. */
const primitives = {
  Button: ({ variant: _variant, size: _size, ...props }) => h('button', { type: 'button', ...props }),
  Input: ({ className, ...props }) => h('span', { className }, h('input', props)),
  Pill: ({ active: _active, ...props }) => h(props.onClick ? 'button' : 'span', props),
  Menu: ({ items, onSelect }) =>
    h(
      'div',
      { role: 'menu' },
      items.map(({ id, type, label, disabled }) =>
        type ? null : h('button', { key: id, role: 'menuitem', disabled, onClick: () => onSelect(id) }, label),
      ),
    ),
}

function require(name) {
  const module = { react: React, 'react/jsx-runtime': jsxRuntime, '@deepseek-ai/dsh-client-ui-primitives': primitives }[
    name
  ]
  if (!module) throw new Error(`${name} cannot be required`)
  return module
}

window.standIn = ({ sessionId, workspace }) => {
  const services = {
    connection: { rpc: { call } },
    locale: observable({ active: 'en' }),
    sessions: {
      list: observable({
        byId: { other: { retainedBy: { mainView: 0 } }, [sessionId]: { retainedBy: { mainView: 1 } } },
      }),
    },
    workspaces: {
      list: observable({
        items: [
          { workspaceId: 'other', path: '/other', sessionIds: ['other'] },
          { ...workspace, sessionIds: [sessionId] },
        ],
      }),
    },
    uiWorkspace: { openSession: (id) => (document.title = id) },
    slots: {
      inject: (_slot, register) => register(),
      register: ({ key }, Component) =>
        key ??
        createRoot(document.body.appendChild(document.createElement('div'))).render(
          React.createElement(Component, { sessionId }),
        ),
    },
  }
  // oxlint-disable-next-line no-underscore-dangle -- DSH's name
  window.__ModuleLoader__ = {
    load: ({ factory }) => factory(require).apply({ get: (name) => services[name], effect: (install) => install() }),
  }
}
