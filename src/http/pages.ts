// What is served beside the API: its document, the page that shows it, and the front page.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Operation } from '../api/operation.ts';
import type { Services } from '../api/services.ts';
import type { Rules } from '../games/rules.ts';
import { table } from '../text/table.ts';
import { baseUrlOf, prefers, type Responder } from './exchange.ts';
import { documentToServe } from './openapi.ts';
import { playgroundPage } from './playground.ts';

const HTML = 'text/html; charset=utf-8';
const SCRIPT = 'text/javascript; charset=utf-8';

const DOCS_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Umpire API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="docs/swagger-ui.css">
<div id="docs"></div>
<script src="docs/swagger-ui-bundle.js"></script>
<script>SwaggerUIBundle({ url: 'openapi.json', dom_id: '#docs', validatorUrl: null, deepLinking: true });</script>
</html>
`;

const docsPage: Responder = (c, headers) => {
  // Its links are relative, so that it works wherever Umpire is mounted.
  if (c.req.url.endsWith('/')) return { status: 308, headers: { location: '../docs' } };
  headers['content-type'] = HTML;
  return { raw: DOCS_PAGE };
};

function swaggerFile(name: string, type: string): [string, Responder] {
  const path = createRequire(import.meta.url).resolve(`swagger-ui-dist/${name}`);
  let content: Promise<string> | undefined;
  return [
    `/docs/${name}`,
    async () => {
      content ??= readFile(path, 'utf8');
      return { raw: await content, headers: { 'content-type': type, 'cache-control': 'public, max-age=86400' } };
    },
  ];
}

function guide(base: string, kinds: readonly Rules[]): string {
  return [
    'Umpire referees games over REST/JSON. Start one, and the reply says how to move:',
    '',
    ...table(
      kinds.map(({ name, about }) => [
        ` ${about.title}`,
        `curl -X POST ${base}/v1/${name}/games -H 'accept: text/plain'`,
      ]),
    ),
    '',
    `Rules and notation: curl ${base}/v1/kinds -H 'accept: text/plain'`,
    `The playground: ${base} in a browser`,
    `The API: ${base}/docs in a browser, ${base}/openapi.json for client generators`,
    '',
  ].join('\n');
}

/** The playground for a browser, and the guide for anything else. */
function frontPage(kinds: readonly Rules[]): Responder {
  return async (c, headers) => {
    headers.vary = 'accept';
    if (!prefers(c.req.header('accept'), 'text/html')) {
      headers['content-type'] = 'text/plain; charset=utf-8';
      return { raw: guide(baseUrlOf(c, '').replace(/\/$/, ''), kinds) };
    }
    const { html, policy } = await playgroundPage();
    return { raw: html, headers: { 'content-type': HTML, 'content-security-policy': policy } };
  };
}

export function pagesOf({ kinds }: Services, operations: readonly Operation[]): [path: string, respond: Responder][] {
  const all = [...kinds.values()];
  let document: object | undefined;
  return [
    ['/', frontPage(all)],
    [
      '/openapi.json',
      (c) => {
        document ??= documentToServe(all, operations);
        return { json: { ...document, servers: [{ url: new URL(baseUrlOf(c, '/openapi.json')).pathname }] } };
      },
    ],
    ['/docs', docsPage],
    swaggerFile('swagger-ui-bundle.js', SCRIPT),
    swaggerFile('swagger-ui.css', 'text/css; charset=utf-8'),
  ];
}
