// The playground as one page. It links to no file, so it works under any prefix, with or without a final slash.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { FROM_SOURCE } from '../lib/version.ts';

interface Bundle {
  readonly script: string;
  readonly style: string;
}

export interface Page {
  readonly html: Buffer<ArrayBuffer>;
  /** Its Content-Security-Policy. */
  readonly policy: string;
}

const ICON = encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="4" fill="#17695a"/>' +
    '<path d="M5 4v5a3 3 0 0 0 6 0V4" fill="none" stroke="#fff" stroke-width="2"/></svg>',
);

let built: Page | undefined;

/** From the sources it is bundled on a visit, so that a reload shows an edit. */
export async function playgroundPage(): Promise<Page> {
  if (FROM_SOURCE) {
    const builder: { bundle(): Promise<Bundle> } = await import(
      new URL('../../scripts/build-playground.js', import.meta.url).href
    );
    return pageOf(await builder.bundle());
  }
  const read = (name: string): Promise<string> => readFile(new URL(`../playground/${name}`, import.meta.url), 'utf8');
  built ??= pageOf({ script: await read('main.js'), style: await read('main.css') });
  return built;
}

function pageOf({ script, style }: Bundle): Page {
  const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    "connect-src 'self'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ].join('; ');
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Umpire</title>
<link rel="icon" href="data:image/svg+xml,${ICON}">
<style>${style}</style>
<body>
<noscript>The playground needs JavaScript. Fetch this address with curl to play in a terminal instead.</noscript>
<script type="module">${script}</script>
</html>
`;
  return { html: Buffer.from(html), policy };
}
