import { readFileSync } from 'node:fs';
import ts from 'typescript';

/** The text in a catalogue's file, which covers the sentences that play does not reach. */
export function stringsIn(file: URL) {
  const found: string[] = [];
  function visit(node: ts.Node) {
    const isKey = node.parent && ts.isPropertyAssignment(node.parent) && node.parent.name === node;
    const isComparison = ts.isBinaryExpression(node) && node.operatorToken.getText() === '===';
    const isArgument = node.parent && ts.isCallExpression(node.parent) && /^'(or|en|es|vi)'$/.test(node.getText());
    if (
      isKey ||
      isComparison ||
      isArgument ||
      ts.isImportDeclaration(node) ||
      (ts.isTypeNode(node) && !ts.isTemplateLiteralToken(node))
    )
      return;
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) found.push(node.text);
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(file.pathname, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  return found;
}
