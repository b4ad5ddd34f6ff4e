import { parseSync, Visitor } from 'oxc-parser';

/** Every module that a source file names: imports, re-exports, `import()`, imported types and `require()`. */
export function importsOf(file, text) {
  const found = [];
  const add = (node) => typeof node?.value === 'string' && found.push(node.value);
  const addSource = ({ source }) => add(source);
  new Visitor({
    ImportDeclaration: addSource,
    ExportNamedDeclaration: addSource,
    ExportAllDeclaration: addSource,
    ImportExpression: addSource,
    TSImportType: addSource,
    CallExpression: ({ callee, arguments: [first] }) => callee.name === 'require' && add(first),
  }).visit(parseSync(file, text).program);
  return found;
}
