import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/{src,test}/**/*.test.ts', 'scripts/**/*.test.ts'],
    // These need a registry: see `test:release`.
    exclude: ['scripts/release'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Built packages run as users get them, and as worker threads load them.
    server: { deps: { external: [/\/dist\//] } },
  },
});
