import openapiTS, { astToString } from 'openapi-typescript';
import { kinds } from '../src/games/kinds.ts';
import { documentWithoutServer } from './document.ts';

export async function generatedFiles(): Promise<[path: URL, content: string][]> {
  const document = `${JSON.stringify(documentWithoutServer(kinds), null, 2)}\n`;
  const types = astToString(await openapiTS(document));
  return [
    [new URL('../openapi/openapi.json', import.meta.url), document],
    [
      new URL('../src/client/api.generated.ts', import.meta.url),
      `// Made by \`npm run openapi\`. Do not edit.\n${types}`,
    ],
  ];
}
