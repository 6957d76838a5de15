import { defineCollection } from 'astro:content';
import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
import { z } from 'astro/zod';

const sentences = z.array(z.string());

/** A lesson's notes for the teacher. */
const teaching = z.strictObject({
  minutes: z.int().min(15).max(40),
  prerequisites: z.array(z.string()),
  objectives: sentences.min(2),
  misconceptions: sentences.min(2),
  discussion: sentences.length(2),
});

export const collections = {
  docs: defineCollection({
    loader: docsLoader(),
    schema: docsSchema({ extend: z.object({ teaching: teaching.optional() }) }),
  }),
};
