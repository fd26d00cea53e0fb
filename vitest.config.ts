import { defineConfig } from 'vitest/config';

/** These run the built package, or take long. The rest are the quick subset, and run on the source. */
const SLOW = ['test/{cli,examples,package,worker}/**/*.test.ts', 'test/**/*.long.test.ts'];

const testTimeout = 120_000;

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'quick',
          include: ['test/**/*.test.ts'],
          exclude: SLOW,
          testTimeout,
          globalSetup: 'test/support/build.ts',
          isolate: false,
          maxWorkers: '100%',
        },
      },
      {
        test: {
          name: 'slow',
          include: SLOW,
          testTimeout,
          globalSetup: 'test/support/build.ts',
          // They start threads and servers of their own, so they take turns, after the quick ones.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
