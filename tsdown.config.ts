import { defineConfig } from 'tsdown'
import { thirdPartyNotices } from './scripts/notices.ts'

// Everything but DSH and React is bundled, so that installing needs no download and no build approval.
export default defineConfig([
  {
    entry: { index: 'src/index.ts', cli: 'src/cli/index.ts' },
    outDir: 'lib/node',
    platform: 'node',
    target: 'node22',
    fixedExtension: false,
    hash: false,
    shims: true,
    dts: { entry: 'src/index.ts' },
    // Names are kept: DSH's gateway reads a parameter's name, and stack traces stay legible.
    minify: { mangle: false, compress: false },
    deps: { onlyBundle: false },
    // better-sqlite3 looks for its binary in ../prebuilds, from wherever its code is.
    copy: { from: 'node_modules/better-sqlite3/prebuilds', to: 'lib' },
    plugins: [thirdPartyNotices()],
  },
  {
    entry: { client: 'src/client/index.tsx' },
    outDir: 'lib',
    clean: false,
    platform: 'neutral',
    inputOptions: { platform: 'browser' },
    checks: { legacyCjs: false },
    format: 'cjs',
    outExtensions: () => ({ js: '.js' }),
    dts: false,
    minify: true,
    deps: { onlyBundle: false, neverBundle: ['react', 'react/jsx-runtime'] },
    css: { minify: true },
    outputOptions: {
      postBanner: "window.__ModuleLoader__.load({id:'dsh-model-policy',factory(require){var exports={};",
      postFooter: 'return exports}})',
    },
    plugins: [thirdPartyNotices()],
  },
])
