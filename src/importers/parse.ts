/** From bytes to checked data. */

import * as z from 'zod/mini';
import { MAX_IMAGE_SIDE, MAX_IMPORT_BYTES } from '../documents/limits.ts';
import { decode } from '../documents/text.ts';
import { Refusal } from './errors.ts';

const FURTHEST = 2 ** 30;

export interface File {
  path: string;
  bytes: Uint8Array;
}

export function refuseIfLong(bytes: number): void {
  if (bytes > MAX_IMPORT_BYTES)
    throw new Refusal(`The file is over the limit of ${MAX_IMPORT_BYTES / 1e6} MB.`);
}

export function bytesOf({ bytes }: File): Uint8Array {
  if (bytes.length === 0) throw new Refusal('The file is empty.');
  refuseIfLong(bytes.length);
  return bytes;
}

export function textOf(file: File): string {
  return decode(bytesOf(file)).trimStart();
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    throw new Refusal(`It is damaged: it is not JSON (${cause}).`);
  }
}

export function checked<Data>(schema: z.ZodMiniType<Data>, data: unknown): Data {
  const result = schema.safeParse(data, { reportInput: true });
  if (result.success) return result.data;
  const { path, input } = result.error.issues[0];
  const field = path.length > 0 ? `\`${path.join('.')}\`` : 'its content';
  if (input === undefined) throw new Refusal(`It is damaged: ${field} is missing.`);
  const kindOf = (data: object) => (Array.isArray(data) ? 'this list' : 'an object');
  const quoted = (data: unknown) => (typeof data === 'string' ? `"${data}"` : String(data));
  const value = input instanceof Object ? kindOf(input) : quoted(input).slice(0, 40);
  throw new Refusal(`It is damaged: ${field} cannot be ${value}.`);
}

/** XML gives every number as text. */
function numeric(schema: z.ZodMiniType<number, number>): z.ZodMiniType<number> {
  const fromText = (value: unknown) =>
    typeof value === 'string' && Number.isFinite(Number(value)) ? Number(value) : value;
  return z.pipe(z.transform(fromText), schema as z.ZodMiniType<number>);
}

export function whole(min: number, max = FURTHEST): z.ZodMiniType<number> {
  return numeric(z.int().check(z.gte(min), z.lte(max)));
}

export const or = z._default;
export const count = whole(0);
export const integer = whole(-FURTHEST);
export const pixels = numeric(z.number().check(z.gte(-FURTHEST), z.lte(FURTHEST)));
export const side = whole(1, MAX_IMAGE_SIDE);
export const opacity = or(numeric(z.number().check(z.gte(0), z.lte(1))), 1);
export const label = or(z.string(), '');
export const list = <Item>(item: z.ZodMiniType<Item>) => or(z.array(item), []);
/** A list that may be too long to check item by item here. */
export const longList = z.custom<unknown[]>(Array.isArray);

/** As #rrggbb, from that or Tiled's #aarrggbb. A wholly clear colour is none. */
export function colourOf(text?: string | null): string | undefined {
  const [, alpha, colour] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(text ?? '') ?? [];
  return colour && alpha !== '00' ? `#${colour.toLowerCase()}` : undefined;
}
