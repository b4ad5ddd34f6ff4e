import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { file, texts, zip } from '../test/helpers.js';

const SCRIPT = `
  import { Registry } from '@stylome/core';
  import plugin, { readCorpus } from './dist/index.js';
  const [path, format, start, unit] = JSON.parse(process.argv[1]);
  async function* endless() {
    yield start;
    for (const piece = unit.repeat(500_000 / unit.length); ; ) yield piece;
  }
  let message = 'accepted';
  try {
    for await (const _ of readCorpus({ paths: [path], format }, new Registry([plugin]), { stdin: endless() }));
  } catch (error) {
    message = error.name + ': ' + error.message;
  }
  console.log(JSON.stringify({ message, megabytes: process.resourceUsage().maxRSS / 1024 }));`;

/** Reads in a process with a small heap. Buffers lie outside the heap, so the peak is checked too. */
async function refusal(path, format, start = '', unit = '') {
  const flags = [
    '--max-old-space-size=200',
    '--input-type=module',
    '-e',
    SCRIPT,
    JSON.stringify([path, format, start, unit]),
  ];
  const { stdout } = await promisify(execFile)(process.execPath, flags, {
    cwd: join(import.meta.dirname, '..'),
  });
  const { message, megabytes } = JSON.parse(stdout);
  expect(megabytes).toBeLessThan(500);
  expect(message).toMatch(/^InputError/);
  return message;
}

describe('limits', () => {
  it('are above a novel of 10 MB', async () => {
    const text = 'It was a long, long night. '.repeat(400_000);
    for (const [name, content] of [
      ['a.txt', text],
      ['a.jsonl', JSON.stringify({ text })],
      ['a.csv', `id,text\n1,"${text}"\n`],
    ]) {
      expect((await texts(file(name, content))).map(({ length }) => length)).toEqual([text.length]);
    }
  });

  it.each([
    ['text', '', 'word ', /over the limit of 50 MB/],
    ['jsonl', '{"text":"ok"}\n{"text":"', 'a', /line 2, is over the limit of 64 MB/],
    ['json', '[', '{"text":"a"},', /over the limit of 200 MB.*JSON Lines/],
    ['csv', 'id,text\n1,"', 'open quote\n', /line 2: the row is over the limit of 50 MB/],
    ['csv', 'id,text\n1,', ',', /line 2: the row is over the limit/],
    ['conllu', '', 'a', /A line of stdin is over the limit/],
    ['conllu', '', '1\ta\ta\tX\t_\t_\t0\troot\t_\t_\n', /the sentence is over the limit of 100,000 words/],
    [
      'mail',
      'From a@example.org Wed Mar  3 09:30:00 2021\nFrom: a@example.org\n\n',
      'line\n',
      /A mail in stdin is over the limit/,
    ],
  ])('stop endless %s (%#)', async (format, start, unit, message) => {
    expect(await refusal('-', format, start, unit)).toMatch(message);
  });

  it.each([
    ['jsonl', `{"text":"a","x":${'['.repeat(20_000_000)}`],
    ['tei', `<TEI><text><body>${'<div>'.repeat(1_000_000)}`],
  ])('stop deep %s', async (format, content) => {
    expect(await refusal(file('deep', content), format)).toMatch(/nested more than 200 levels/);
  });

  it('stop a file that unpacks without end', async () => {
    const member = gzipSync(`{"text":"${'a'.repeat(1_000_000)}"}\n`);
    expect(await refusal(file('a.jsonl.gz', Buffer.concat(Array(5000).fill(member))), 'jsonl')).toMatch(
      /unpacks to over 200 times/,
    );
    expect(
      await refusal(file('a.zip', zip({ 'a.jsonl.gz': Buffer.concat(Array(500).fill(member)) })), 'jsonl'),
    ).toMatch(/unpacks to over 200 times/);
  });

  it('stop a workbook that claims a huge size, or a far corner cell', async () => {
    const book = (sheet) =>
      Buffer.from(
        zip({
          'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${sheet}</sheetData></worksheet>`,
          'xl/workbook.xml': '<workbook xmlns:r="r"><sheets><sheet name="S" r:id="a"/></sheets></workbook>',
          'xl/_rels/workbook.xml.rels':
            '<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/></Relationships>',
        }),
      );
    const huge = book('');
    huge.writeUInt32LE(2e9, huge.lastIndexOf('xl/worksheets/sheet1.xml') - 22);
    expect(await refusal(file('a.xlsx', huge), 'xlsx')).toMatch(/unpacked, is over the limit/);
    const corner = book('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>');
    expect(await refusal(file('a.xlsx', corner), 'xlsx')).toMatch(/cells/);
  });
});
