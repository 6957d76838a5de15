/** A control character in someone's text could rewrite the lines above it in a terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

export function warn(line: string): void {
  console.error(printable(line));
}
