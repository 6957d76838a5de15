/** The small schemas that the others are built from. */
import * as z from 'zod/mini';
import { MAX_LENGTH } from './limits.ts';

export const text = (max: number): z.ZodMiniString<string> =>
  z.string().check(z.maxLength(max, `The text is over the limit of ${max} characters.`));

/** A longer list goes no further, so that no later rule has to work through it. */
export const listOf = <Item extends z.ZodMiniType>(
  max: number,
  what: string,
  item: Item,
): z.ZodMiniArray<Item> =>
  z
    .array(item)
    .check(z.maxLength(max, { error: `It is over the limit of ${max} ${what}.`, abort: true }));

/** What a program calls a room, a sound or a kind of actor. */
export const nameSchema = text(MAX_LENGTH.name).check(z.minLength(1, 'A name is empty.'));

export const byName = <Item extends z.ZodMiniType>(
  max: number,
  what: string,
  item: Item,
): z.ZodMiniRecord<typeof nameSchema, Item> =>
  z
    .record(nameSchema, item)
    .check(
      z.refine((all) => Object.keys(all).length <= max, `It is over the limit of ${max} ${what}.`),
    );

/** A rule that says what is wrong, if anything is. */
export const rule = <Data>(flawIn: (data: Data) => string | undefined): z.core.$ZodCheck<Data> =>
  z.superRefine((data, context) => {
    const message = flawIn(data);
    if (message) context.addIssue({ code: 'custom', message });
  });

/** A column or a row. Much further out, adding one to a number no longer changes it. */
export const cellSchema = z
  .int()
  .check(
    z.refine(
      (cell) => Math.abs(cell) <= 1e12,
      'It is over the limit of a million million tiles from the origin.',
    ),
  );

export const pointSchema = z.tuple([z.number(), z.number()]);
