/** A stored document may come from a later release. In a typed one, an unknown field is a mistake. */
import * as z from 'zod';

const MAX_ISSUES_SHOWN = 10;

interface Issue {
  message: string;
  path: PropertyKey[];
}

/** Like `schema.parse`, but it also names each field that the schema would ignore. */
export function parseHandWritten<Data>(
  schema: z.core.$ZodType<Data>,
  typed: unknown,
  heading: string,
): Data {
  const parsed = z.safeParse(schema, typed);
  const issues = [...unknownFields(schema, typed, []), ...(parsed.error?.issues ?? [])];
  if (parsed.success && issues.length === 0) return parsed.data;
  throw new Error(`${heading}:\n${z.prettifyError({ issues: issues.slice(0, MAX_ISSUES_SHOWN) })}`);
}

/** It goes by the schema, and not by what was parsed, because a misspelt field is often also missing. */
function unknownFields(schema: z.core.$ZodType, value: unknown, path: Issue['path']): Issue[] {
  if (typeof value !== 'object' || !value) return [];
  const entries = Object.entries(value);
  const within = (inner: z.core.$ZodType): Issue[] =>
    entries.flatMap(([key, item]) =>
      unknownFields(inner, item, [...path, Array.isArray(value) ? Number(key) : key]),
    );

  const { def } = schema._zod;
  if ('innerType' in def && def.innerType instanceof z.core.$ZodType) {
    return unknownFields(def.innerType, value, path);
  }
  if (schema instanceof z.core.$ZodPipe) return unknownFields(schema._zod.def.in, value, path);
  if (schema instanceof z.core.$ZodArray) return within(schema._zod.def.element);
  if (schema instanceof z.core.$ZodRecord) return within(schema._zod.def.valueType);
  if (schema instanceof z.core.$ZodDiscriminatedUnion) {
    const { options, discriminator } = schema._zod.def;
    const tag = Reflect.get(value, discriminator);
    const option = options.find(({ _zod }) => _zod.propValues?.[discriminator].has(tag));
    return option ? unknownFields(option, value, path) : [];
  }
  if (!(schema instanceof z.core.$ZodObject) || Array.isArray(value)) return [];
  const { shape, catchall } = schema._zod.def;
  return entries.flatMap(([key, item]) => {
    if (Object.hasOwn(shape, key)) return unknownFields(shape[key], item, [...path, key]);
    return catchall ? [] : { message: `Unrecognized key: "${key}"`, path };
  });
}
