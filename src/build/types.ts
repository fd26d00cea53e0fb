// Writes the package's declaration files. tsup's own `dts` option takes three times as long, and renames types to
// names such as `MatchOptions$1`. The declarations are written once, as CommonJS, because ESM can import CommonJS
// declarations but not the other way round.

import { mkdirSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

const RELATIVE_IMPORT = /(?<=from |import\()(['"])(\.[^'"]*?)(?:\.js)?\1/g;

/** Writes the declarations of the entry points, and of every file that those declarations import. */
export function writeTypes(entryPoints: readonly string[]): void {
  const entryFiles = entryPoints.map((name) => `exports/${name}`);
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(
    [...entryFiles.map((name) => `src/${name}.ts`), 'src/engine/generated.d.ts'],
    // `npm run typecheck` does the checking, which would double the time here.
    { ...options, noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true },
  );
  // The loop also visits the files that are added to this set while it runs.
  const reached = new Set(entryFiles);
  for (const name of reached) {
    const source = program.getSourceFile(`src/${name}.ts`);
    if (!source) throw new Error(`A declaration file imports src/${name}.ts, which does not exist.`);
    const { diagnostics } = program.emit(source, (_, text) => {
      const linked = text.replace(RELATIVE_IMPORT, (_, _quote, path: string) => {
        reached.add(posix.join(name, '..', path));
        return `'${path}.cjs'`;
      });
      write(`dist/types/${name}.d.cts`, linked);
    });
    if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
  }
  for (const name of entryPoints) {
    const target = posix.relative(posix.dirname(name), `types/exports/${name}.cjs`);
    for (const extension of ['d.ts', 'd.cts']) {
      write(`dist/${name}.${extension}`, `export * from './${target}';\n`);
    }
  }
}

function write(path: string, text: string): void {
  mkdirSync(posix.dirname(path), { recursive: true });
  writeFileSync(path, text);
}
