import { defineConfig } from 'vitest/config';

const MINUTES = 60_000;

export default defineConfig({
  test: {
    root: import.meta.dirname,
    globalSetup: 'publish.js',
    fileParallelism: false,
    reporters: 'verbose',
    testTimeout: 10 * MINUTES,
    hookTimeout: 10 * MINUTES,
  },
});
