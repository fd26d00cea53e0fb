import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { exports as entryPoints } from '../../package.json';
import { ROOT } from '../support/native';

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

const print = (node) => {
  const text = printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
  return ts.isVariableDeclaration(node) ? `const ${text};` : text.replace(/^(export )?(declare )?/, '');
};

/** The declarations of ours that a declaration names. */
function namedBy(node, isSkipped = () => false) {
  if (isSkipped(node)) return [];
  const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
  const target = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const found = (target?.declarations ?? []).filter(
    (each) =>
      (ts.isVariableDeclaration(each) || ts.isSourceFile(each.parent ?? each)) &&
      !each.getSourceFile().fileName.includes('node_modules'),
  );
  ts.forEachChild(node, (child) => void found.push(...namedBy(child, isSkipped)));
  return found;
}

const exportsOf = (file) =>
  checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map((symbol) => [
      symbol.name,
      (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).declarations,
    ]);

test.each(entries)('%s exports every interface that its functions return', (_, file) => {
  const exported = new Set(exportsOf(file).flatMap(([, declarations]) => declarations));
  const isTaken = (node) => ts.isParameter(node) && ts.isFunctionDeclaration(node.parent);
  // A type is seen with the members of those that it extends, and without their names.
  const isBase = (node) =>
    ts.isIdentifier(node) &&
    (ts.isInterfaceDeclaration(node.parent) ||
      ts.isExpressionWithTypeArguments(node.parent) ||
      /^(Omit|Pick)<$/.test(node.getSourceFile().text.slice(node.parent.parent.getStart(), node.getStart())));
  const reached = new Set(exported);
  for (const node of reached) for (const named of namedBy(node, isTaken)) reached.add(named);
  const handedOut = [...reached].flatMap((node) => namedBy(node, (each) => isTaken(each) || isBase(each)));
  const unnamed = handedOut.filter((node) => ts.isInterfaceDeclaration(node) && !exported.has(node));
  expect([...new Set(unnamed.map(({ name }) => name.text))]).toEqual([]);
});

test('the public API matches test/package/api-report.md (update it with "npm run api-report")', async () => {
  const firstSeenIn = new Map();
  const sections = entries.map(([name, file]) => {
    const again = new Map();
    const lines = exportsOf(file).flatMap(([symbol, declarations]) => {
      const source = firstSeenIn.get(declarations[0]);
      if (source) again.set(source, [...(again.get(source) ?? []), symbol]);
      else for (const each of declarations) firstSeenIn.set(each, name);
      return source ? [] : declarations.map(print);
    });
    for (const [source, names] of again) lines.push(`export { ${names.join(', ')} } from '${source}';`);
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
    '# API report\n\nEvery export, from the built types. A change to this file is a change that users can see.\n';
  await expect([head, ...sections].join('\n')).toMatchFileSnapshot(join(ROOT, 'test/package/api-report.md'));
});
