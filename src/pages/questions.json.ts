/** Every lesson's questions, in the order of the course, for the Mark page. */
import { getEntry } from 'astro:content';
import type { APIRoute } from 'astro';
import { CHAPTERS } from '../content/course.ts';
import { questionsIn } from '../content/questions.ts';

export const GET: APIRoute = async () => {
  const lessons = CHAPTERS.flatMap((chapter) => chapter.lessons).map(async (id) =>
    questionsIn(id, (await getEntry('docs', `lessons/${id}`))?.body ?? ''),
  );
  return Response.json((await Promise.all(lessons)).flat());
};
