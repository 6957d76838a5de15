/** Finds what a script needs that one of some browsers lacks, by MDN's compatibility data. */
import bcd from '@mdn/browser-compat-data' with { type: 'json' };
import { transform } from 'esbuild';
import { parseSync, Visitor } from 'vite';

const GLOBAL_OBJECTS = ['globalThis', 'self', 'window'];
/** What these give is an iterator, whose methods have the names of an array's. */
const ITERATING = ['keys', 'values', 'entries', 'matchAll'];

const versionOf = (text) => Number.parseFloat(text.replace('≤', ''));

/** The first version of a browser from which it has had a feature, or Infinity. */
function firstWith({ __compat }, browser) {
  const plain = [__compat.support[browser === 'ios' ? 'safari_ios' : browser] ?? []]
    .flat()
    .filter((each) => each.version_added && !(each.prefix || each.alternative_name || each.flags));
  // A partial version is listed as removed when the full one arrives.
  if (plain.every(({ version_removed }) => version_removed)) return Infinity;
  return Math.min(...plain.map(({ version_added }) => versionOf(version_added) || Infinity));
}

/** The oldest version of a browser that has all of some features, such as `css.selectors.has`. */
export function oldestWith(features, browser) {
  const find = (path) => path.split('.').reduce((data, key) => data[key], bcd);
  return Math.max(...features.map((path) => firstWith(find(path), browser)));
}

/** Whether code has to be rewritten for a target. */
export async function hasNewerSyntax(code, target) {
  // esbuild counts `\p{L}` as new in any browser that lacks the latest scripts of Unicode.
  const supported = { 'regexp-unicode-property-escapes': true };
  const print = (each) => transform(code, { target: each, supported, minifyWhitespace: true });
  const [asItIs, lowered] = await Promise.all([print('esnext'), print(target)]);
  return asItIs.code !== lowered.code;
}

/** Gives the way to list the built-ins that a script names and one of these browsers lacks. */
export function builtInsMissingFrom(browsers) {
  const everywhere = (feature) =>
    Object.entries(browsers).every(([browser, version]) => firstWith(feature, browser) <= version);
  const [missing, methods, oldMethods] = [new Set(), new Map(), new Set()];
  for (const [owner, feature] of Object.entries({ ...bcd.api, ...bcd.javascript.builtins })) {
    const present = everywhere(feature);
    if (!present) missing.add(owner);
    for (const [key, member] of Object.entries(feature)) {
      if (!member.__compat) continue;
      const name = key.replace(/_static$/, '');
      if (everywhere(member)) oldMethods.add(name);
      else {
        missing.add(owner === 'Window' ? name : `${owner}.${name}`);
        if (present && !key.endsWith('_static') && owner !== 'Symbol')
          methods.set(name, `${owner}.${name}`);
      }
    }
  }

  return (code, name = 'script.js') => {
    const [found, called, defined] = [new Set(), new Set(), new Set()];
    const note = (name) => missing.has(name) && found.add(name);
    const nameOf = (node) =>
      GLOBAL_OBJECTS.includes(node.object?.name) ? node.property.name : node.name;
    const declared = new Set();
    const declare = ({ id, local = id }) => declared.add(local?.name);
    const define = ({ key }) => defined.add(key.name ?? key.value);
    const { program, errors } = parseSync(name, code);
    if (errors.length > 0) throw new Error(errors[0].message);
    new Visitor({
      MemberExpression({ object, property, computed }) {
        const owner = nameOf(object);
        if (!owner || computed) return;
        if (/^[A-Z]/.test(owner)) note(owner);
        note(
          `${owner.replace(/^(navigator|document)$/, (word) => word[0].toUpperCase() + word.slice(1))}.${property.name}`,
        );
      },
      NewExpression: ({ callee }) => note(nameOf(callee)),
      CallExpression({ callee }) {
        note(nameOf(callee));
        const { object, property, computed } = callee;
        if (!property || computed) return;
        called.add(property.name);
        const maker = object.callee;
        if (ITERATING.includes(maker?.property?.name) && maker.object.name !== 'Object')
          note(`Iterator.${property.name}`);
      },
      VariableDeclarator: declare,
      FunctionDeclaration: declare,
      ClassDeclaration: declare,
      ImportSpecifier: declare,
      Property: define,
      MethodDefinition: define,
      PropertyDefinition: define,
      AssignmentExpression: ({ left }) => defined.add(left.property?.name),
    }).visit(program);
    // A script has no types, so a method is known only by a name that nothing else has.
    for (const name of called)
      if (methods.has(name) && !oldMethods.has(name) && !defined.has(name))
        found.add(methods.get(name));
    return [...found].filter((each) => !declared.has(each)).sort();
  };
}
