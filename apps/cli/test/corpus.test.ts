import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, it } from 'vitest';

const at = (path) => fileURLToPath(new URL(path, import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'stylome-corpus-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const corpus = (args, input = '') =>
  spawnSync(process.execPath, [at('../bin/stylome.js'), 'corpus', ...args], {
    cwd: at('../../../test-corpora'),
    input,
    encoding: 'utf8',
  });

describe('stylome corpus inspect', () => {
  it('describes mail with its labels, and what was left out', () => {
    const { stdout } = corpus(['inspect', 'maildir', '--labels', 'labels.csv']);
    expect(stdout).toMatch(/^3 documents by 2 authors/);
    expect(stdout).toContain("2 (not written by the mailbox's owner)");
    expect(stdout).toMatch(/Languages: en 100%.*\nfemale +2 +1\n/s);
  });

  it('names an author with two labels, and keeps standard output for JSON', () => {
    const { stdout, stderr } = corpus(
      ['inspect', '-', '--json'],
      'id;AU;Gender;Text\n1;a;f;one\n2;a;m;two\n',
    );
    expect(JSON.parse(stdout)).toMatchObject({ documents: 2, authorsWithTwoLabels: { authors: 1 } });
    expect(stderr).toContain('"a" is f in 1 and m in 2');
  });
});

describe('stylome corpus convert', () => {
  it('follows the reading options', () => {
    const table =
      'who,when,genre,Antwort\nb,01/02/2024,x,later\na,02/01/2024,Y,sooner\nc,03/01/2024,z,never\n';
    const options =
      '--format csv --text-column antwort --author-column who --time-column when --date-order dmy --order time --where genre=x,y';
    const { stdout, stderr } = corpus(['convert', '-', ...options.split(' ')], table);
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { author: 'a', time: '2024-01-02T00:00:00.000Z', text: 'sooner' },
      { author: 'b', text: 'later' },
    ]);
    expect(stderr).toBe('Left out: 1 (genre is not x or y).\n');
  });

  it('writes a gzipped file that reads back, with labels from the folders', () => {
    const out = join(scratch, 'texts.jsonl.gz');
    expect(corpus(['convert', 'texts', '--join-authors', '--out', out]).stdout).toMatch(/^Wrote 4 documents/);
    const lines = corpus(['convert', out]).stdout.trim().split('\n');
    expect(JSON.parse(lines[0])).toMatchObject({ author: 'writer-a', gender: 'female' });
  });

  it.each([
    [['-'], '{"text":"ok"}\n{"text":', /stdin, line 2 is not valid JSON/],
    [['maildir', '--set', 'mail.minWords=900'], '', /gave no documents.*under 900 words/],
    [['maildir', '--set', 'mial.minWords=9'], '', /"mial", which is no reader/],
    [['texts', '--where', 'gender!=male'], '', /FIELD=VALUE/],
  ])('keeps the earlier output when %j fails', (args, input, message) => {
    const folder = mkdtempSync(join(scratch, 'out-'));
    const out = join(folder, 'a.jsonl');
    writeFileSync(out, 'earlier');
    const { status, stderr } = corpus(['convert', ...args, '--out', out], input);
    expect(stderr).toMatch(message);
    expect([status, readdirSync(folder), readFileSync(out, 'utf8')]).toEqual([1, ['a.jsonl'], 'earlier']);
  });
});
