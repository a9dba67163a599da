// Refusals of a request that is nearly right, which say how to put it right.

export const slips = {
  'invalid-request:parameter': ({ parameter, meant }: { parameter: string; meant: string }) =>
    `This route has no parameter "${parameter}". Did you mean "${meant}"?`,
  'invalid-request:field-in-query': ({ field }: { field: string }) =>
    `"${field}" belongs in the body, not in the URL. With curl, send it after -d.`,
  'invalid-request:name-alone': () => "X-Player-Name needs an app's key and X-Player beside it.",
  'invalid-request:name-encoding': () => 'X-Player-Name must be percent-encoded UTF-8, with no NUL.',
  'invalid-request:name-length': ({ most }: { most: number }) => `X-Player-Name: a name is at most ${most} characters.`,
};
