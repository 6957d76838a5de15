import { describe, expect, test } from 'vitest';
import { readRoster } from '../../../src/classroom/roster.ts';
import { decode } from '../../../src/documents/decode.ts';
import { foldName } from '../../../src/documents/names.ts';

const namesIn = (csv) => readRoster(csv).students.map(({ name }) => foldName(name));

describe('the same class is read from', () => {
  test.each(
    Object.entries({
      'a clean file': 'Name,ID\nJosé García,1\nAda Byron,2\n',
      semicolons: 'Name;ID\r\nGarcía, José;1\r\nByron, Ada;2\r\n',
      tabs: 'student name\tid\nJOSÉ GARCÍA\t1\nada byron\t2',
      'old Mac line ends': 'Name,ID\rJosé García,1\rAda Byron,2\r',
      'two columns of name':
        'Surname,First Name,Email\nGarcía,José,j@school.example\nByron,Ada,a@school.example\n',
      'German headings': 'Name;Vorname;Klasse\nGarcía;José;9b\nByron;Ada;9b\n',
      'French headings': 'Nom;Prénom\nGarcía;José\nByron;Ada\n',
      'a title, notes and empty rows':
        'Year 9, set B\nStudents\n;;\n\n;Name;ID\n;José García;1\n;;\n;Ada Byron;2\n;;\n',
      "Excel's separator line": 'sep=;\nName;ID\nJosé García;1\nAda Byron;2\n',
      'headings repeated on a second page': 'Name,ID\nJosé García,1\nName,ID\nAda Byron,2\n',
      'one column, with unquoted commas': 'Name\nGarcía, José\nByron, Ada\n',
      'a title that looks like a heading': 'Students\n\nName\nJosé García\nAda Byron\n',
      'mixed line ends and a total': 'Name,ID\r\nJosé García,1\nAda Byron,2\r\nTotal,2\n',
      'spaces after the commas': 'ID, Name\n1, "García, José"\n2, "Byron, Ada"\n',
      'a bare list': 'José García\n\nAda Byron\n',
      'a bare list, surname first': 'Class 9B\n"García, José"\nByron, Ada\n',
    }),
  )('%s', (_, csv) => {
    expect(namesIn(csv)).toEqual(['garcia jose', 'ada byron']);
  });

  const text = 'Name;ID\r\nJosé García;1\r\nZoë Müller;2\r\n';
  test.each(
    Object.entries({
      'UTF-8': Buffer.from(text),
      'UTF-8 with a BOM': Buffer.from(`\uFEFF${text}`),
      'UTF-16': Buffer.from(`\uFEFF${text}`, 'utf16le'),
      'Windows-1252': Buffer.from(text, 'latin1'),
    }),
  )('%s', (_, bytes) => {
    expect(decode(new Uint8Array(bytes))).toBe(text);
  });
});

test.each([
  ['PK\x03\x04', 'not a CSV file'],
  ['Name,ID\n', 'lists no students'],
  ['Name,ID\n"Ada,1\nBen,2\n', 'row 2 is never closed'],
  ['Leerling,Klas,Mentor\nAda Byron,Blauw,Smit\n', 'No column is headed Name'],
])('a list that cannot be read says why: %#', (csv, cause) => {
  expect(() => readRoster(csv)).toThrow(cause);
});
