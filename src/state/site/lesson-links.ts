import type { OutlineLesson } from '../../content/outline.ts';
import { lessonUrl } from './urls.ts';

export interface LessonLink {
  title: string;
  url: string;
}

/** By lesson id. */
export function lessonLinks(
  lessons: OutlineLesson[],
  urlOf = lessonUrl,
): Record<string, LessonLink> {
  return Object.fromEntries(lessons.map(({ id, title }) => [id, { title, url: urlOf(id) }]));
}
