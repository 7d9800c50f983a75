import { registerHooks } from 'node:module'

// Preloaded into DSH: every host package that our plugin imports has gone.
registerHooks({
  resolve(specifier, context, next) {
    const gone = specifier.startsWith('@deepseek-ai/') && context.parentURL?.includes('/node_modules/dsh-model-policy/')
    return next(gone ? 'gone' : specifier, context)
  },
})
