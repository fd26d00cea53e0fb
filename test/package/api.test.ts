import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { exports as entryPoints } from '../../package.json';
import { ROOT } from '../support/native';

test('the public API is that of the report: "npm run docs:api-report" rewrites it', async () => {
  const entries = Object.entries(entryPoints)
    .filter(([, target]) => target.import)
    .map(([path, target]) => [
      `hourglass-jump${path.slice(1)}`,
      join(ROOT, target.import.replace(/js$/, 'd.ts')),
    ]);
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    { module: ts.ModuleKind.NodeNext, types: [] },
  );
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true });
  const firstSeenIn = new Map();

  const print = (node) => {
    const text = printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
    return ts.isVariableDeclaration(node) ? `const ${text};` : text.replace(/^(export )?(declare )?/, '');
  };

  /** The declarations of ours that a declaration names. */
  function namedBy(node) {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    const target = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    const found = (target?.declarations ?? []).filter(
      (each) =>
        (ts.isVariableDeclaration(each) || ts.isSourceFile(each.parent ?? each)) &&
        !each.getSourceFile().fileName.includes('node_modules'),
    );
    ts.forEachChild(node, (child) => void found.push(...namedBy(child)));
    return found;
  }

  const sections = entries.map(([name, file]) => {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
    const lines = symbols
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .map((symbol) => {
        const [node, ...overloads] = (
          symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
        ).declarations;
        if (firstSeenIn.has(node)) return `export { ${symbol.name} } from '${firstSeenIn.get(node)}';`;
        for (const each of [node, ...overloads]) firstSeenIn.set(each, name);
        return [node, ...overloads].map(print).join('\n');
      });
    return `## ${name}\n\n\`\`\`d.ts\n${lines.join('\n')}\n\`\`\`\n`;
  });
  const reached = new Set(firstSeenIn.keys());
  for (const node of reached) for (const named of namedBy(node)) reached.add(named);
  const bases = [...reached]
    .filter((node) => !firstSeenIn.has(node))
    .map(print)
    .sort();
  sections.push(
    `## Not exported\n\nThe exports are built on these.\n\n\`\`\`d.ts\n${bases.join('\n')}\n\`\`\`\n`,
  );
  const head =
    '# API report\n\nEvery export, from the built types. A later release may add to it, and may take nothing away.\n';
  await expect([head, ...sections].join('\n')).toMatchFileSnapshot(join(ROOT, 'docs/api-report.md'));
});
