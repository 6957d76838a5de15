/** Builds the targets that are named, or all of them. */
import { TARGETS } from './targets.ts';

const names = process.argv.slice(2);
const unknown = names.find((name) => !Object.hasOwn(TARGETS, name));
if (unknown) {
  console.error(`There is no target '${unknown}'. Choose from ${Object.keys(TARGETS).join(', ')}.`);
  process.exit(2);
}

for (const [name, build] of Object.entries(TARGETS)) {
  if (names.length === 0 || names.includes(name)) await build();
}
