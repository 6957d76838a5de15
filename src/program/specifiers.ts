/** The file that an import such as './collide' or './collide.js' means. */
export function fileFor(specifier: string): string {
  if (!specifier.startsWith('./')) return specifier;
  return `${specifier.slice(2).replace(/\.[jt]s$/, '')}.ts`;
}

export function specifierOf(file: string): string {
  return file.endsWith('.ts') ? `./${file.slice(0, -3)}` : file;
}
