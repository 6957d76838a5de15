/** JSON within its size limit can still overflow the stack, or take sixty times its size in memory. */
const MAX_LEVELS = 64;
/** Lists and objects. A gradebook backup is allowed one for every `LETTERS_EACH` of its letters. */
const MAX_PARTS = 500_000;
const LETTERS_EACH = 40;

export function refuseIfTangled(json: string): void {
  const most = Math.max(MAX_PARTS, Math.floor(json.length / LETTERS_EACH));
  let [depth, parts, quoted] = [0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const letter = json[at];
    if (letter === '\\') at++;
    else if (letter === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (letter === ']' || letter === '}') depth--;
    else if (letter === '[' || letter === '{') {
      if (++depth > MAX_LEVELS) {
        throw new Error(`It is over the limit of ${MAX_LEVELS} levels of nesting.`);
      }
      if (++parts > most) {
        throw new Error(`It is over the limit of ${most.toLocaleString('en')} lists and objects.`);
      }
    }
  }
}
