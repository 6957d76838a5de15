/** The course as a short list, made at build time for the pages that show all of it. */
import { getEntry } from 'astro:content';
import type { Exercise } from '../grading/exercise.ts';
import { exerciseIds, getExercise } from './catalogue.ts';
import { CHAPTERS } from './course.ts';

export type ExerciseSummary = Pick<
  Exercise,
  'id' | 'title' | 'kind' | 'difficulty' | 'minutes' | 'revision' | 'brief'
>;

export interface OutlineLesson {
  id: string;
  chapter: string;
  title: string;
  description: string;
  minutes: number;
  prerequisites: string[];
  exercises: ExerciseSummary[];
}

const exercises = exerciseIds.map(getExercise);

export async function outline(): Promise<OutlineLesson[]> {
  const lessons = CHAPTERS.flatMap(({ title, lessons }) =>
    lessons.map((id) => ({ id, chapter: title })),
  );
  return Promise.all(
    lessons.map(async (lesson) => {
      const {
        title = '',
        description = '',
        teaching,
      } = (await getEntry('docs', `lessons/${lesson.id}`))?.data ?? {};
      const { minutes = 0, prerequisites = [] } = teaching ?? {};
      const own = exercises.filter((exercise) => exercise.lesson === lesson.id);
      return {
        ...lesson,
        title,
        description,
        minutes,
        prerequisites,
        exercises: own.map(summaryOf),
      };
    }),
  );
}

function summaryOf({
  id,
  title,
  kind,
  difficulty,
  minutes,
  revision,
  brief,
}: Exercise): ExerciseSummary {
  return { id, title, kind, difficulty, minutes, revision, brief };
}
