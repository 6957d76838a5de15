/** Python's names, and what a learner who used one should type instead. */

/** A key ends with the sign that must follow the name, so a variable called `max` is not Python. */
const NAMES: Record<string, string> = {
  True: 'type `true`',
  False: 'type `false`',
  None: 'type `undefined`',
  pass: 'leave it out, because braces can be empty: `{}`',
  'not(': 'type `!`, as in `!(x > 0)`',
  'elif(': 'type `else if`',
  'print(': 'type `console.log(x)`',
  'len(': 'type `list.length`',
  'range(': 'count with `for (let i = 0; i < 5; i++) { … }`',
  'enumerate(': 'type `for (const [i, item] of list.entries()) { … }`',
  'int(': 'type `Math.trunc(x)`',
  'float(': 'type `Number(x)`',
  'str(': 'type `String(x)`',
  'bool(': 'type `Boolean(x)`',
  'list(': 'type `[]` for a new list, or `[...list]` for a copy',
  'dict(': 'type `{}`',
  'sum(': 'add the items in a `for (const item of list)` loop',
  'sorted(': 'type `[...list].sort((a, b) => a - b)`',
  'any(': 'type `list.some((item) => …)`',
  'all(': 'type `list.every((item) => …)`',
  'math.': 'type `Math`, with a capital M',
  'random.': 'type `Math.random()` for a number from 0 up to 1',
  'time.': 'count ticks with `world.tick`, because the game cannot wait',
  'self.': 'use the name of the object, such as `player`',
  ...Object.fromEntries(
    ['abs', 'min', 'max', 'round', 'pow', 'floor', 'ceil', 'sqrt', 'sin', 'cos'].map((name) => [
      `${name}(`,
      `type \`Math.${name}\``,
    ]),
  ),
};

export function pythonMessage(what: string, advice: string): string {
  return `${what} is Python. In TypeScript, ${advice}.`;
}

/** For a name that the program does not declare. `next` is the sign that follows it. */
export function explainPythonName(name: string, next = ''): string | undefined {
  const key = [name + next, name].find((each) => Object.hasOwn(NAMES, each));
  return key && pythonMessage(`\`${name}\``, NAMES[key]);
}

export const FLOOR_DIVISION =
  '`//` starts a comment in TypeScript. To divide and round down, type `Math.floor(a / b)`.';

export const FOR_IN =
  '`for … in` gives the positions in a list, not its items. Change `in` to `of`.';
