import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import ts from 'typescript';

const OWN_PACKAGE = 'zombies-vs-humans';

const isRequire = (callee) =>
  (ts.isIdentifier(callee) && callee.text === 'require') ||
  (ts.isCallExpression(callee) && ts.isIdentifier(callee.expression) && callee.expression.text === 'createRequire');

/** The name that a node imports, if it is an import of any kind. */
function importAt(node) {
  // `import { type A }` counts as code: under `verbatimModuleSyntax` it still loads the file.
  if (ts.isImportDeclaration(node)) {
    return { name: node.moduleSpecifier, typesOnly: node.importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword };
  }
  if (ts.isExportDeclaration(node) && node.moduleSpecifier) {
    return { name: node.moduleSpecifier, typesOnly: node.isTypeOnly };
  }
  if (ts.isImportTypeNode(node)) return { name: node.argument.literal, typesOnly: true };
  if (ts.isExternalModuleReference(node)) return { name: node.expression, typesOnly: node.parent.isTypeOnly };
  if (
    ts.isCallExpression(node) &&
    (node.expression.kind === ts.SyntaxKind.ImportKeyword || isRequire(node.expression))
  ) {
    return { name: node.arguments[0], typesOnly: false };
  }
}

/** Either the `file` or the `library` that a name stands for. Neither, for a name that is computed. */
function targetOf(importer, name) {
  if (!name || !ts.isStringLiteralLike(name)) return {};
  const { text } = name;
  if (text === OWN_PACKAGE) return { file: 'index.ts' };
  if (text.startsWith('.')) return { file: posix.join(posix.dirname(importer), text).replace(/\.([cm]?)js$/, '.$1ts') };
  return { library: text.split('/', text.startsWith('@') ? 2 : 1).join('/') };
}

function importsOf(file, source) {
  const imports = [];
  const visit = (node) => {
    const found = importAt(node);
    if (found) imports.push({ ...targetOf(file, found.name), typesOnly: found.typesOnly });
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true));
  return imports;
}

/** Every source file under a folder, by its path from there, with what it imports. */
export function readImports(root) {
  const files = readdirSync(root, { recursive: true })
    .filter((path) => /\.[cm]?[jt]s$/.test(path) && statSync(join(root, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
  return new Map(files.map((file) => [file, importsOf(file, readFileSync(join(root, file), 'utf8'))]));
}

/** At least one circle from each group of files that import each other, as the files along it. */
export function circles(sources) {
  const found = [];
  const seen = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) found.push([...trail.slice(trail.indexOf(file)), file]);
    if (seen.has(file) || !sources.has(file)) return;
    seen.add(file);
    for (const next of new Set(sources.get(file).map((each) => each.file))) visit(next, [...trail, file]);
  };
  for (const file of sources.keys()) visit(file, []);
  return found;
}
