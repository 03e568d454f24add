/** What a program written against `old` would find broken in `now`. It sends requests, and reads replies. */
function breaks(old, now, side, at) {
  if (now === undefined) return [`${at} is gone`];
  const alternatives = (schema) => schema.anyOf ?? schema.oneOf ?? [schema];
  if (alternatives(old).length > 1 || alternatives(now).length > 1)
    return alternatives(old).flatMap((one) => {
      const each = alternatives(now).map((other) => breaks(one, other, side, at));
      return each.some((found) => !found.length) ? [] : each[0];
    });
  const [before, after] = [old.required ?? [], now.required ?? []];
  const moved =
    side === 'request'
      ? after.filter((name) => !before.includes(name))
      : before.filter((name) => !after.includes(name));
  return [
    ...(String(old.type) === String(now.type) ? [] : [`${at} has another type`]),
    ...moved.map((name) => `${at}.${name} is ${side === 'request' ? 'now required' : 'now optional'}`),
    ...(old.enum ?? []).flatMap((value) => (now.enum?.includes(value) === false ? `${at} lacks ${value}` : [])),
    ...Object.entries(old.properties ?? {}).flatMap(([name, one]) =>
      breaks(one, now.properties?.[name], side, `${at}.${name}`),
    ),
    ...['items', 'additionalProperties'].flatMap((key) =>
      typeof old[key] === 'object' ? breaks(old[key], now[key], side, `${at}[]`) : [],
    ),
  ];
}

/** The same, for two OpenAPI documents. */
export function apiBreaks(old, now) {
  const schemaOf = (part) => (part?.content ? Object.values(part.content)[0].schema : part && {});
  const inputs = ({ parameters, requestBody }) => ({
    properties: {
      ...Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
      ...(requestBody && { body: schemaOf(requestBody) }),
    },
    required: parameters.flatMap(({ name, required }) => (required ? name : [])),
  });
  return Object.entries(old.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, before]) => {
      const [after, at] = [now.paths[path]?.[method], `${method} ${path}`];
      if (!after) return `${at} is gone`;
      const replies = Object.entries(before.responses).flatMap(([status, reply]) =>
        breaks(schemaOf(reply), schemaOf(after.responses[status]), 'reply', `${at} ${status}`),
      );
      return [...breaks(inputs(before), inputs(after), 'request', at), ...replies];
    }),
  );
}
