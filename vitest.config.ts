import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

const PACKAGE = ['test/{package,worker}/**/*.test.ts', 'test/cli/{commands,ugi}.test.ts'];
const LIVE = ['test/examples/**/*.test.ts', 'test/cli/{arena,files}.test.ts'];
const LONG = ['test/**/*.long.test.ts'];

function project(name: string, groupOrder: number, test: object): TestProjectInlineConfiguration {
  const globalSetup = 'test/support/build.ts';
  return {
    test: { name, sequence: { groupOrder }, testTimeout: 120_000, globalSetup, maxWorkers: '100%', ...test },
  };
}

export default defineConfig({
  test: {
    projects: [
      // These run on the source, and the rest on the built package.
      project('quick', 0, {
        include: ['test/**/*.test.ts'],
        exclude: [...PACKAGE, ...LIVE, ...LONG],
        isolate: false,
      }),
      project('package', 1, { include: PACKAGE, exclude: LONG }),
      // These start servers and run clocks, so they take turns.
      project('live', 2, { include: LIVE, exclude: LONG, maxWorkers: 1 }),
      // Statistics, strength, proofs and soaks.
      project('long', 3, { include: LONG, maxWorkers: 1 }),
    ],
  },
});
