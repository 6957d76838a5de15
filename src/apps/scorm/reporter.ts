/** Keeps a learning platform told of a student's work, and the student told of how that is going. */
import { signal } from '@preact/signals';
import type { ScormSession } from '../../classroom/scorm-session.ts';
import type { Answers } from '../../classroom/scorm-suspend-data.ts';
import type { Assignment } from '../../documents/assignment.ts';
import { type Entry, itemOf } from '../../documents/entries.ts';
import { timeOf } from '../../documents/entry.ts';
import { count } from '../../documents/words.ts';
import type { WorkItem } from '../../documents/work-file.ts';
import type { Message } from '../../state/message.ts';
import { answersTo } from '../../storage/backup.ts';
import { mergeSeen } from '../../storage/counter.ts';
import type { Work } from '../../storage/work.ts';

/** Moodle's commit stops the page until its server answers, so typing is committed only this often. */
const COMMIT_MS = 15_000;
const TYPING_PAUSE_MS = 500;

export class Reporter {
  readonly status = signal<Message>({ text: '' });
  private readonly session: ScormSession;
  private readonly assignment: Assignment;
  /** A page that is closing cannot wait for the database, so this follows each save. */
  private answers: Answers = {};
  private pause?: ReturnType<typeof setTimeout>;
  private interval?: ReturnType<typeof setInterval>;
  private finished = false;

  constructor(session: ScormSession, assignment: Assignment) {
    this.session = session;
    this.assignment = assignment;
  }

  async start(work: Work): Promise<void> {
    this.answers = await answersTo(work, this.assignment);
    work.store.listeners.add((entry) => entry.owner === work.student && this.hear(entry));
    this.interval = setInterval(() => this.send(), COMMIT_MS);
    this.send();
  }

  send(): void {
    if (this.finished) return;
    clearTimeout(this.pause);
    this.session.record(this.answers);
    this.status.value = statusOf(this.session, this.session.platform.commit());
  }

  finish(): void {
    if (this.finished) return;
    this.finished = true;
    clearTimeout(this.pause);
    clearInterval(this.interval);
    this.session.record(this.answers);
    this.session.platform.finish();
  }

  private hear(entry: Entry): void {
    const { id: owner, exercises } = this.assignment;
    const id = exercises.find(({ id }) => itemOf.exercise(id, owner) === entry.item)?.id;
    if (!id || this.finished) return;
    const before = this.answers[id] ?? { files: {} };
    this.answers[id] = withEntry(before, entry);
    if (entry.kind === 'score' && entry.score !== before.score) this.send();
    else {
      clearTimeout(this.pause);
      this.pause = setTimeout(() => this.session.record(this.answers), TYPING_PAUSE_MS);
    }
  }
}

function withEntry(answer: WorkItem, entry: Entry): WorkItem {
  if (entry.kind === 'score') return { ...answer, score: entry.score };
  if (entry.kind === 'passed') return { ...answer, passed: true };
  if (entry.kind === 'hint')
    return { ...answer, hints: Math.max(answer.hints ?? 0, Number(entry.id)) };
  if (entry.kind !== 'version') return answer;
  const seen = mergeSeen([answer, entry]);
  if (entry.at < (answer.counter ?? 0)) return { ...answer, seen };
  return { ...answer, files: entry.files, seen, counter: entry.at, savedAt: timeOf(entry) };
}

function statusOf({ who, percent, damaged, leftOut }: ScormSession, sent: boolean): Message {
  if (!sent) {
    return {
      bad: true,
      text: `The learning platform does not have your latest score and code. Check the connection, and keep this page open: it tries again every ${COMMIT_MS / 1000} seconds.`,
    };
  }
  const sentences = [
    percent === undefined
      ? `${who.name} has no score yet. It is sent each time you check your code.`
      : `${who.name}’s best score so far is ${percent}%. It is sent each time you check your code.`,
    damaged && 'The learning platform lost part of your saved code, so some may be missing.',
    leftOut.length > 0 &&
      `The platform has no room for the code of ${count(leftOut.length, 'task')}, which is saved only in this browser.`,
  ];
  return { text: sentences.filter(Boolean).join(' ') };
}
