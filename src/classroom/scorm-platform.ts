/** A learning platform's SCORM 1.2 API, which can refuse, throw, or lose what it was given. */

export interface ScormApi {
  LMSInitialize(nothing: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ''): string;
  LMSFinish(nothing: ''): string;
}

const nearby = (score: string): string => Math.abs(Number(score) - 0.01).toFixed(2);

/**
 * Moodle sends only the values that changed, and counts them as sent even if the request fails. So
 * to send one again, a harmless other value has to be committed first.
 */
const STAND_INS = {
  'cmi.core.exit': () => '',
  'cmi.suspend_data': (text: string) => `${text}.`,
  'cmi.core.score.min': nearby,
  'cmi.core.score.max': nearby,
  'cmi.core.score.raw': nearby,
  'cmi.core.lesson_status': (status: string) => (status === 'passed' ? 'incomplete' : 'browsed'),
};
type Element = keyof typeof STAND_INS;
/** A platform that refuses these still has the student's score. */
const OPTIONAL: Element[] = ['cmi.core.score.min', 'cmi.core.score.max'];

/** The platform puts its API on one of the windows above this one, or above its opener. */
export function findApi(start: Window): ScormApi | undefined {
  const above = (from: Window | null): Window[] =>
    from ? [from, ...above(from.parent === from ? null : from.parent)] : [];
  const chain = above(start);
  for (const each of [...chain, ...above(chain[chain.length - 1].opener)]) {
    try {
      const { API } = each as { API?: ScormApi };
      if (API) return API;
    } catch {
      // That window is another site's.
    }
  }
  return undefined;
}

/** One visit. Values stay pending until a commit has confirmed them. */
export class Platform {
  private readonly api: ScormApi;
  private readonly began = performance.now();
  private readonly values = new Map<Element, string>();
  private pending = new Set<Element>();
  /** Those that were in a commit that failed. */
  private lost: Element[] = [];

  constructor(api: ScormApi) {
    this.api = api;
    if (!succeeds(() => api.LMSInitialize('')))
      throw new Error('The learning platform did not start it. Close it, and open it again.');
  }

  /** It throws if the platform does: to go on would overwrite what could not be read. */
  get(name: string): string {
    try {
      return String(this.api.LMSGetValue(name) ?? '');
    } catch {
      throw new Error(
        'The learning platform did not give your saved work. Close it, and open it again.',
      );
    }
  }

  /** The platform is given it at once, in case it ends the visit before this page can. */
  set(name: Element, value: string): void {
    if (this.values.get(name) === value) return;
    this.values.set(name, value);
    this.pending.add(name);
    this.write(name, value);
  }

  /** Gives whether the platform now has every value. */
  commit(): boolean {
    if (this.pending.size === 0) return true;
    for (const name of this.lost) this.write(name, STAND_INS[name](this.current(name)));
    const reachable = this.lost.length === 0 || this.send();
    const refused = [...this.pending].filter(
      (name) => !this.write(name, this.current(name)) && !OPTIONAL.includes(name),
    );
    if (!reachable || !this.send()) {
      this.lost = [...this.pending];
      return false;
    }
    this.lost = [];
    this.pending = new Set(refused);
    return refused.length === 0;
  }

  finish(): void {
    this.commit();
    this.writeTime();
    succeeds(() => this.api.LMSFinish(''));
  }

  private current(name: Element): string {
    return this.values.get(name) ?? '';
  }

  private send(): boolean {
    this.writeTime();
    return succeeds(() => this.api.LMSCommit(''));
  }

  private writeTime(): void {
    const seconds = Math.round((performance.now() - this.began) / 1000);
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    const time = parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
    this.write('cmi.core.session_time', time);
  }

  private write(name: string, value: string): boolean {
    return succeeds(() => this.api.LMSSetValue(name, value));
  }
}

function succeeds(call: () => string): boolean {
  try {
    return String(call()) === 'true';
  } catch {
    return false;
  }
}
