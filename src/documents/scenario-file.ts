import * as z from 'zod';
import { actorFieldsSchema, constantsSchema, inputsSchema, levelSchema } from './game-spec.ts';
import type { Scenario } from './scenario.ts';

const MAX_ISSUES_SHOWN = 10;

const filesSchema = z.record(z.string().regex(/^[\w-]+\.ts$/), z.string(), {
  error: ({ code }) =>
    code === 'invalid_key' ? 'A file name is letters, digits, - or _, and then .ts' : undefined,
});

const scenarioSchema = z.strictObject({
  lab: z.string(),
  level: z.optional(levelSchema),
  player: z.optional(actorFieldsSchema),
  constants: z.optional(constantsSchema),
  files: filesSchema.optional(),
  inputs: inputsSchema,
});

/** Checks a scenario from outside. The error names the fields that are wrong. */
export function parseScenario(data: unknown): Scenario {
  const parsed = scenarioSchema.safeParse(data);
  if (parsed.success) return parsed.data;
  const issues = parsed.error.issues.slice(0, MAX_ISSUES_SHOWN);
  throw new Error(`Not a scenario:\n${z.prettifyError({ issues })}`);
}
