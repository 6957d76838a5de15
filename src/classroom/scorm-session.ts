/** One student's visit to a SCORM 1.2 package: their answers, as a score and as data to resume from. */
import type { Assignment } from '../documents/assignment.ts';
import type { Identity } from '../storage/work.ts';
import { Platform, type ScormApi } from './scorm-platform.ts';
import { type Answers, packSuspended, unpackSuspended } from './scorm-suspend-data.ts';

export class ScormSession {
  readonly platform: Platform;
  readonly who: Identity;
  /** What the platform kept from the last visit. */
  readonly resumed: Answers;
  /** Whether some of that could not be read. */
  readonly damaged: boolean;
  /** The best so far. It is undefined until some code has been checked, since even 0 is a grade. */
  percent?: number;
  /** The exercises whose code the platform has no room for. */
  leftOut: string[] = [];

  private readonly assignment: Assignment;
  private readonly best: Record<string, number>;
  private readonly floor?: number;

  constructor(api: ScormApi, assignment: Assignment) {
    const platform = new Platform(api);
    this.platform = platform;
    this.assignment = assignment;

    // SCORM gives it as "Last, First".
    const names = platform.get('cmi.core.student_name').split(/\s*,\s*/);
    const name = names.reverse().join(' ').trim() || 'Student';
    this.who = { name, number: platform.get('cmi.core.student_id') };

    const text = platform.get('cmi.suspend_data');
    const { best, floor, exercises, whole } = unpackSuspended(text);
    const passed = Object.keys(best)
      .filter((id) => best[id] === 1)
      .map((id) => [id, { files: {}, passed: true }]);
    this.resumed = { ...Object.fromEntries(passed), ...exercises };
    this.damaged = text !== '' && !whole;
    this.best = best;
    this.floor = whole ? floor : Number(platform.get('cmi.core.score.raw')) || undefined;

    platform.set('cmi.core.exit', 'suspend');
    // Left as "not attempted", a platform makes it "completed" when the visit ends.
    if (platform.get('cmi.core.lesson_status') !== 'passed')
      platform.set('cmi.core.lesson_status', 'incomplete');
  }

  /** Gives the platform the answers as they stand. Its `commit` has it store them. */
  record(answers: Answers): void {
    const { platform, best, floor } = this;
    let [earned, possible, checked] = [0, 0, false];
    for (const { id, points } of this.assignment.exercises) {
      const score = answers[id]?.passed ? 1 : answers[id]?.score;
      if (score !== undefined) best[id] = Math.max(best[id] ?? 0, score);
      checked ||= score !== undefined;
      earned += (best[id] ?? 0) * points;
      possible += points;
    }
    const { text, leftOut } = packSuspended({ floor, best, exercises: answers });
    this.leftOut = leftOut;
    platform.set('cmi.suspend_data', text);

    const percent = Math.max(Math.round((100 * earned) / possible), floor ?? 0);
    if (!checked && percent === 0) return;
    this.percent = percent;
    platform.set('cmi.core.score.min', '0');
    platform.set('cmi.core.score.max', '100');
    platform.set('cmi.core.score.raw', String(percent));
    if (earned === possible) platform.set('cmi.core.lesson_status', 'passed');
  }
}
