// What every operation has for languages and compact text. It is no part of a route's own schemas, since no value is ever refused.
import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Operation } from '../api/operation.ts';
import { COMPACT } from '../text/compact.ts';
import type { Language } from '../text/languages.ts';

type Document = ReturnType<OpenAPIHono['getOpenAPI31Document']>;

const schema = { type: 'string' } as const;
const HEADERS = {
  'Content-Language': { description: 'The language that was chosen.', schema },
  Vary: { description: 'The reply depends on `Accept` and `Accept-Language`.', schema },
};

export function addLanguages(document: Document, operations: readonly Operation[], offered: readonly Language[]): void {
  const known = `Known values: ${offered.map((tag) => `\`${tag}\``).join(', ')}. Any other gives English.`;
  const parameters = {
    lang: {
      in: 'query',
      name: 'lang',
      description: `The language of sentences, over \`Accept-Language\`. ${known}`,
      schema,
    },
    'Accept-Language': {
      in: 'header',
      name: 'Accept-Language',
      description: `The language of sentences. ${known}`,
      schema,
    },
    text: {
      in: 'query',
      name: 'text',
      description: `\`compact\` fits a text reply, and the \`text\` of a game or a hint, in ${COMPACT.columns} columns and ${COMPACT.characters} characters. Any other value gives the full text.`,
      schema,
    },
  } as const;
  const parameterRefs = Object.keys(parameters).map((name) => ({ $ref: `#/components/parameters/${name}` }));
  const headerRefs = Object.fromEntries(
    Object.keys(HEADERS).map((name) => [name, { $ref: `#/components/headers/${name}` }]),
  );

  const responses = Object.values(document.components?.responses ?? {});
  for (const { path, method } of operations) {
    const described = document.paths?.[path]?.[method];
    if (described === undefined) continue;
    // Last, so that the other parameters keep their places in a generated client.
    described.parameters = [...(described.parameters ?? []), ...parameterRefs];
    responses.push(...Object.values(described.responses ?? {}));
  }
  for (const response of responses) {
    if (!('$ref' in response)) response.headers = { ...response.headers, ...headerRefs };
  }
  document.components = { ...document.components, parameters, headers: HEADERS };
}
