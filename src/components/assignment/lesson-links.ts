import type { OutlineLesson } from '../../content/outline.ts';
import { lessonUrl } from '../../state/site/urls.ts';
import type { LessonLink } from './Tasks.tsx';

/** By lesson id. */
export function lessonLinks(
  lessons: OutlineLesson[],
  urlOf = lessonUrl,
): Record<string, LessonLink> {
  return Object.fromEntries(lessons.map(({ id, title }) => [id, { title, url: urlOf(id) }]));
}
