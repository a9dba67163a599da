// What a program written against one OpenAPI document would miss in another.
type Direction = 'request' | 'reply';

const lost = (old: string[], now: string[], what: string) =>
  old.filter((name) => !now.includes(name)).map((name) => `${what} ${name} is gone`);

function resolved(document, node) {
  if (node?.$ref === undefined) return node;
  const path = node.$ref.split('/').slice(1);
  return resolved(
    document,
    path.reduce((inner, key) => inner?.[key], document),
  );
}

/** A schema as the shapes that it allows, each with one type. */
function shapesOf(document, node) {
  const schema = resolved(document, node) ?? {};
  const members = schema.anyOf ?? schema.oneOf ?? (schema.allOf?.length === 1 ? schema.allOf : undefined);
  if (members !== undefined) return members.flatMap((member) => shapesOf(document, member));
  const values = schema.enum?.filter((value) => value !== null);
  return [schema.type].flat().map((type) => (type === 'null' ? { type } : { ...schema, type, enum: values }));
}

const valuesOf = (shape) => shape.enum ?? ('const' in shape ? [shape.const] : undefined);

export function breaksBetween(released, current): string[] {
  function inSchema(old, now, at: string, direction: Direction): string[] {
    const shapes = shapesOf(current, now);
    return shapesOf(released, old).flatMap((shape) => {
      const candidates = shapes
        .filter(({ type }) => type === shape.type)
        .map((to) => inShape(shape, to, at, direction));
      return candidates.toSorted((one, other) => one.length - other.length)[0] ?? [`${at} is no longer ${shape.type}`];
    });
  }

  function inShape(old, now, at: string, direction: Direction): string[] {
    const [fields, wasRequired, isRequired] = [
      Object.keys(old.properties ?? {}),
      old.required ?? [],
      now.required ?? [],
    ];
    const [demanded, given] = direction === 'request' ? [isRequired, wasRequired] : [wasRequired, isRequired];
    const change = direction === 'request' ? 'is newly required' : 'may now be missing';
    const inner = (key: string) =>
      typeof old[key] === 'object' ? inSchema(old[key], now[key], `${at}[]`, direction) : [];
    return [
      ...(valuesOf(now) ? lost(valuesOf(old) ?? ['(any other)'], valuesOf(now), `${at}: the value`) : []),
      ...demanded.filter((field) => !given.includes(field)).map((field) => `${at}.${field} ${change}`),
      ...fields.flatMap((field) =>
        now.properties?.[field] === undefined
          ? `${at}.${field} is gone`
          : inSchema(old.properties[field], now.properties[field], `${at}.${field}`, direction),
      ),
      ...inner('items'),
      ...inner('additionalProperties'),
    ];
  }

  function inContent(old, now, at: string, direction: Direction): string[] {
    return Object.entries(resolved(released, old)?.content ?? {}).flatMap(([type, { schema }]) => {
      const content = resolved(current, now)?.content?.[type];
      return content === undefined ? `${at} as ${type} is gone` : inSchema(schema, content.schema, at, direction);
    });
  }

  function inParameters(old, now, at: string): string[] {
    const byName = (document, list = []) =>
      new Map(list.map((one) => resolved(document, one)).map((one) => [`${one.in} ${one.name}`, one]));
    const [before, after] = [byName(released, old), byName(current, now)];
    return [
      ...lost([...before.keys()], [...after.keys()], `${at}: the`),
      ...[...after].flatMap(([name, { required, schema }]) => [
        ...(required && !before.get(name)?.required ? [`${at}: the ${name} is newly required`] : []),
        ...(before.has(name) ? inSchema(before.get(name).schema, schema, `${at} ${name}`, 'request') : []),
      ]),
    ];
  }

  function inOperation(old, now): string[] {
    const id = old.operationId;
    if (now?.operationId !== id) return [`the operation ${id} is gone`];
    return [
      ...inParameters(old.parameters, now.parameters, id),
      ...(now.requestBody?.required && !old.requestBody?.required ? [`${id}: a body is newly required`] : []),
      ...inContent(old.requestBody, now.requestBody, `${id} body`, 'request'),
      ...Object.entries(old.responses).flatMap(([status, reply]) =>
        status in now.responses
          ? inContent(reply, now.responses[status], `${id} ${status}`, 'reply')
          : `${id}: the status ${status} is gone`,
      ),
    ];
  }

  return [
    ...lost(Object.keys(released.components.schemas), Object.keys(current.components.schemas), 'the schema'),
    ...Object.entries(released.paths).flatMap(([path, methods]) =>
      Object.entries(methods).flatMap(([method, old]) => inOperation(old, current.paths[path]?.[method])),
    ),
  ];
}
