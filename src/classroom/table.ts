/** Splits CSV into cells, within limits that no class list comes near. */
import Papa from 'papaparse';

export const SEPARATORS = [';', '\t', ',', '|'];

const MAX_ROWS = 100_000;
const MAX_CELLS = 4_000_000;
/** Enough of a file to guess its separator from. */
const SAMPLE_LETTERS = 100_000;
/** A spreadsheet can save a million empty rows under the last student. About this much is kept. */
const EMPTY_LETTERS = 10_000;

export function firstRows(csv: string, delimiter: string): string[][] {
  return parse(csv.slice(0, SAMPLE_LETTERS), delimiter).data;
}

export function readTable(csv: string, delimiter: string): string[][] {
  const text = withoutEmptyRows(csv, delimiter);
  // Counted first, because each row and cell takes far more memory than its letters do.
  const rows = Math.max(countOf('\n', text), countOf('\r', text));
  refuseIfLarge(rows, countOf(delimiter, text));
  const { data: table, errors } = parse(text, delimiter);
  const columns = table.reduce((widest, row) => Math.max(widest, row.length), 0);
  refuseIfLarge(table.length, table.length * columns);

  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  if (unclosed) {
    throw new Error(`A quotation mark in row ${Number(unclosed.row) + 1} is never closed.`);
  }
  return table;
}

/** The number in a cell. As in Canvas, the last point or comma starts the decimals. */
export function numberIn(cell = ''): number | undefined {
  const pattern = /^(\d[\d., ]{0,20}?)(?:[.,](\d+))?(e[+-]?\d{1,2})?$/i;
  const [, whole, decimals = '0', power = ''] = pattern.exec(cell.normalize('NFKC').trim()) ?? [];
  return whole ? Number(`${whole.replace(/\D/g, '')}.${decimals}${power}`) : undefined;
}

function parse(csv: string, delimiter: string): Papa.ParseResult<string[]> {
  // A space typed after the separator would hide an opening quotation mark.
  const tidy = csv.replace(/\r\n?/g, '\n').replaceAll(`${delimiter} "`, `${delimiter}"`);
  return Papa.parse<string[]>(tidy, { delimiter, newline: '\n' });
}

function withoutEmptyRows(csv: string, delimiter: string): string {
  let end = csv.length;
  while (end > 0 && `\r\n${delimiter}`.includes(csv[end - 1])) end--;
  const spare = csv.slice(end + EMPTY_LETTERS).search(/[\r\n]/);
  return spare < 0 ? csv : csv.slice(0, end + EMPTY_LETTERS + spare);
}

function countOf(part: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) count++;
  return count;
}

function refuseIfLarge(rows: number, cells: number): void {
  if (rows > MAX_ROWS) {
    throw new Error(`It is over the limit of ${MAX_ROWS.toLocaleString('en')} rows.`);
  }
  if (cells > MAX_CELLS) {
    throw new Error(`It is over the limit of ${MAX_CELLS / 1e6} million cells.`);
  }
}
