/** A platform that behaves as Moodle's SCORM 1.2 player does. `stored` is what its server has. */
export function moodle(stored = {}) {
  const blank = { 'cmi.core.student_name': 'Li, Zoë', 'cmi.core.student_id': 's1' };
  const values = { ...blank, 'cmi.core.lesson_status': 'not attempted', ...stored };
  const sent = { ...values };
  const platform = { stored, online: true, throws: false, commits: 0 };

  function commit() {
    platform.commits++;
    const changed = Object.entries(values).filter(([name, value]) => sent[name] !== value);
    // It counts them as sent before it makes the request.
    Object.assign(sent, values);
    if (platform.online) Object.assign(stored, Object.fromEntries(changed));
    return String(platform.online);
  }

  const calls = {
    LMSInitialize: () => 'true',
    LMSGetValue: (name) => values[name] ?? '',
    LMSSetValue(name, value) {
      if (value.length > 4096) return 'false';
      // It keeps a score as a number, so "40.0" is no change from "40".
      values[name] = name.includes('score') ? Number(value) : value;
      return 'true';
    },
    LMSCommit: commit,
    LMSFinish() {
      if (values['cmi.core.lesson_status'] === 'not attempted')
        values['cmi.core.lesson_status'] = 'completed';
      return commit();
    },
  };
  const api = new Proxy(calls, {
    get(_, name) {
      if (platform.throws) throw new Error('The platform broke.');
      return calls[name];
    },
  });
  return Object.assign(platform, { api });
}
