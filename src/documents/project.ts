/** A game made in the workshop. */
import * as z from 'zod/mini';
import { ACTIONS } from '../engine/api/input.ts';
import { ENTRY, type Program } from '../engine/take.ts';
import { programSchema } from './document.ts';
import { type ExerciseDraft, exerciseDraftSchema } from './exercise-draft.ts';
import {
  actorFieldsSchema,
  actorsSchema,
  drawable,
  levelSchema,
  stageSchema,
} from './game-spec.ts';
import { type Lab, VIEWS } from './lab.ts';
import type { Skin } from './skin.ts';
import { skinSchema } from './skin-schema.ts';

export const NAME_LETTERS = 80;
export const MAX_FILES = 60;

/** Everything but the name and the code. */
export interface Design
  extends Pick<Lab, 'view' | 'stage' | 'actions' | 'pointer' | 'level' | 'player' | 'actors'> {
  skin: Skin;
  exercise?: ExerciseDraft;
}

export interface Project extends Design {
  name: string;
  /** In tab order. */
  files: Program;
}

const designFields = {
  view: z.enum(VIEWS),
  stage: stageSchema,
  actions: z.array(z.enum(ACTIONS)),
  pointer: z.optional(z.enum(['hover', ...ACTIONS])),
  level: levelSchema,
  player: actorFieldsSchema,
  actors: actorsSchema,
  skin: skinSchema,
  exercise: z.optional(exerciseDraftSchema),
};

export const designSchema = z.object(designFields) as z.ZodMiniType<Design>;

export const projectSchema = z
  .object({
    name: z.string().check(z.maxLength(NAME_LETTERS)),
    files: programSchema.check(
      z.refine((files) => ENTRY in files, `It has no ${ENTRY}.`),
      z.refine(
        (files) => Object.keys(files).length <= MAX_FILES,
        `It is over the limit of ${MAX_FILES} source files.`,
      ),
    ),
    ...designFields,
  })
  .check(drawable) as z.ZodMiniType<Project>;
