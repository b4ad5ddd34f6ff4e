// Usage: node bench/mail.js CORPORA [MAILS] [SENT_SHARE]
// Times `stylome` on the raw Enron sample, and on an archive of MAILS invented mails (500,000; a quarter sent).
import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { seededRandom } from '../packages/core/dist/index.js';
import { printTable, race, STYLOME, scratch } from './measure.js';

const { pack } = createRequire(new URL('../packages/corpus/package.json', import.meta.url))('tar-stream');
const SAMPLE_MAILS = 7323;
const MAILBOXES = 150;
const [folder, mails = 500_000, sentShare = 0.25] = process.argv.slice(2);
if (!folder) throw new Error('Give the folder that holds raw/enron-maildir.tar.gz.');

async function inventArchive(path) {
  const random = seededRandom(1);
  const words = (count) =>
    Array.from({ length: count }, () => Math.floor(30_000 ** random()).toString(36)).join(' ');
  const paragraphs = Array.from({ length: 20_000 }, () => words(10 + random() * 120));
  const paragraph = () => paragraphs[Math.floor(random() * paragraphs.length)];
  const archive = pack();
  const written = pipeline(archive, createGzip({ level: 1 }), createWriteStream(path));
  for (let number = 0; number < mails; number++) {
    const owner = `box${Math.floor((number * MAILBOXES) / mails)}`;
    const date = new Date(Date.UTC(2000, 0, 1) + random() * 6e10).toUTCString();
    const headers = `Message-ID: <${number}@example.org>\nDate: ${date}\nFrom: ${owner}@example.org\nTo: desk@example.org`;
    const mail = `${headers}\n\n${paragraph()}\n\n${paragraph()}\n\n-----Original Message-----\n${paragraph()}\n`;
    const entry = archive.entry(
      { name: `maildir/${owner}/${random() < sentShare ? 'sent' : 'inbox'}/${number}` },
      mail,
    );
    if (number % 500 === 0) await once(entry, 'close');
  }
  archive.finalize();
  await written;
}

function row(name, count, args, rounds) {
  const [{ seconds, megabytes, stdout }] = race([[...STYLOME, ...args, '--json']], rounds);
  const { documents } = JSON.parse(stdout.trim().split('\n').at(-1));
  return [name, count, documents, seconds.toFixed(1), Math.round(count / seconds), megabytes];
}

const [archive, labels] = ['enron-maildir.tar.gz', 'enron-mailboxes.csv'].map((name) =>
  join(folder, 'raw', name),
);
const invented = scratch('invented.tar.gz');
await inventArchive(invented);
printTable(
  ['Job', 'Mails', 'Kept', 'Seconds', 'Mails a second', 'Peak MB'],
  [
    row(
      '`stream`, Enron sample',
      SAMPLE_MAILS,
      ['stream', archive, '--labels', labels, '--preset', 'deitrick-words'],
      5,
    ),
    row(
      '`corpus convert`, invented archive',
      Number(mails),
      ['corpus', 'convert', invented, '--out', scratch('out.jsonl')],
      1,
    ),
  ],
);
