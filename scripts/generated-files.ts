import openapiTS, { astToString } from 'openapi-typescript';
import { operationsOf } from '../src/api/operations/index.ts';
import { kinds } from '../src/games/kinds.ts';
import { documentOf } from '../src/http/openapi.ts';

export async function generatedFiles(): Promise<[path: URL, content: string][]> {
  const document = `${JSON.stringify(documentOf(kinds, operationsOf(kinds)), null, 2)}\n`;
  const types = astToString(await openapiTS(document));
  return [
    [new URL('../openapi/openapi.json', import.meta.url), document],
    [
      new URL('../src/client/api.generated.ts', import.meta.url),
      `// Made by \`npm run openapi\`. Do not edit.\n${types}`,
    ],
  ];
}
