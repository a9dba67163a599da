import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const ROOT = new URL('../../', import.meta.url);

/** All that the package exports, as in "./client value createClient". A class is both a value and a type. */
export function packageExports(): string[] {
  const entries: Record<string, string> = JSON.parse(readFileSync(new URL('package.json', ROOT), 'utf8')).exports;
  const sourceOf = (built: string) => fileURLToPath(new URL(built.replace(/dist\/(.*)\.js$/, 'src/$1.ts'), ROOT));
  const modules = Object.entries(entries).filter(([, built]) => built.endsWith('.js'));
  const program = ts.createProgram(
    modules.map(([, built]) => sourceOf(built)),
    { module: ts.ModuleKind.NodeNext, allowImportingTsExtensions: true, noEmit: true, noLib: true, types: [] },
  );
  const checker = program.getTypeChecker();
  const names = modules.flatMap(([entry, built]) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(sourceOf(built))))
      .flatMap((symbol) => {
        const { flags } = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
        const sorts = [flags & ts.SymbolFlags.Value && 'value', flags & ts.SymbolFlags.Type && 'type'];
        return sorts.filter(Boolean).map((sort) => `${entry} ${sort} ${symbol.name}`);
      }),
  );
  return [...Object.keys(entries), ...names].sort();
}
