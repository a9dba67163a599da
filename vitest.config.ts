import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    projects: [{ extends: true, test: { name: 'games', include: ['test/games/**/*.test.ts'] } }],
  },
});
