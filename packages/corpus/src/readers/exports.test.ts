import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { file, folder, jsonl, read, rows, texts, zip } from '../../test/helpers.js';

const FIELDS = ['author', 'gender', 'text'];
const CLEAN = [
  ['a', 'f', 'One text'],
  ['a', 'f', 'Another'],
  ['b', 'm', 'A third'],
];
const lines = (table, separator = ',') => table.map((cells) => `${cells.join(separator)}\n`).join('');

function sheetXml({ table, merged = [] as string[] }) {
  const cell = (value, column, row) =>
    value ? `<c r="${'ABC'[column]}${row + 1}" t="inlineStr"><is><t>${value}</t></is></c>` : '';
  const data = table.map(
    (cells, row) => `<row r="${row + 1}">${cells.map((value, at) => cell(value, at, row)).join('')}</row>`,
  );
  const merges = merged.map((range) => `<mergeCell ref="${range}"/>`).join('');
  return `<worksheet><sheetData>${data.join('')}</sheetData><mergeCells>${merges}</mergeCells></worksheet>`;
}

function workbook(...sheets) {
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (write) => sheets.map(write).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${each(({ state = 'visible' }, at) => `<sheet name="S${at}" state="${state}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, at) => `<Relationship Id="r${at}" Type="${type}/worksheet" Target="worksheets/s${at}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(sheets.map((sheet, at) => [`xl/worksheets/s${at}.xml`, sheetXml(sheet)])),
  };
  return file('book.xlsx', zip(parts));
}

describe('a table gives the same as a clean one', () => {
  it.each([
    ['under group headings', lines([['Participant', '', 'Essay'], FIELDS, ...CLEAN])],
    [
      'from Qualtrics',
      lines([FIELDS, ['Who?', 'Gender?', 'Write'], FIELDS.map(() => '"{""ImportId"":1}"'), ...CLEAN]),
    ],
    ['with totals', lines([FIELDS, ...CLEAN, ['Total', '3', '3']])],
    ["with R's row numbers", lines([FIELDS, ...CLEAN.map((cells, at) => [at + 1, ...cells])], '\t')],
    [
      'with a coder',
      lines([['user', 'participant', 'gender', 'text'], ...CLEAN.map((cells) => ['coder', ...cells])]),
    ],
  ])('%s', async (_, content) => {
    expect(await rows(file('a.csv', content), FIELDS)).toEqual(CLEAN);
  });

  it('with merged cells', async () => {
    const table = [FIELDS, CLEAN[0], ['', '', CLEAN[1][2]], CLEAN[2]];
    expect(await rows(workbook({ table, merged: ['A2:A3', 'B2:B3'] }), FIELDS)).toEqual(CLEAN);
  });

  it('under a header that is merged over two rows', async () => {
    const table = [FIELDS, ['', '(f/m)', ''], ...CLEAN];
    expect(await rows(workbook({ table, merged: ['A1:A2', 'C1:C2'] }), FIELDS)).toEqual(CLEAN);
  });

  it('beside other sheets, which are counted', async () => {
    const table = [FIELDS, ...CLEAN];
    const { documents, dropped } = await read(
      workbook({ table, state: 'hidden' }, { table }, { table: CLEAN }),
    );
    expect(documents).toHaveLength(3);
    expect(dropped).toEqual({
      'row of the sheet "S0", which is hidden': 4,
      'row of the sheet "S2", which has no text column': 3,
    });
  });
});

it('a quote may be escaped with a backslash', async () => {
  expect(await texts(file('a.csv', '"gender","text"\n"f","A \\"big\\" one"\n'))).toEqual(['A "big" one']);
});

it.each([
  ['lists', (cells) => cells],
  ['objects', (cells) => Object.fromEntries(cells.entries())],
])('JSON may hold a table as %s, one for each column', async (_, wrap) => {
  const table = Object.fromEntries(FIELDS.map((name, at) => [name, wrap(CLEAN.map((cells) => cells[at]))]));
  expect(await rows(file('a.json', JSON.stringify(table)), FIELDS)).toEqual(CLEAN);
});

it('two stray quotes in TSV swallow no rows, and a quoted text keeps its lines', async () => {
  const stray = ['"So it began', 'Between', 'He is 6\'2"'];
  expect(await texts(file('a.tsv', lines([FIELDS, ...stray.map((text) => ['a', 'f', text])], '\t')))).toEqual(
    stray,
  );
  expect(await texts(file('a.tsv', 'gender\ttext\nf\t"One\n\tTwo"\n'))).toEqual(['One\n\tTwo']);
});

it.each([
  ['essay,essay 2', {}],
  ['text1,text2', {}],
  ['letter,picture', { columns: { text: 'letter,picture' } }],
])("the columns %s are two texts of the row's writer", async (names, request) => {
  const [first, second] = names.split(',');
  const path = file('a.csv', `id,gender,${names}\n7,f,One,Two\n`);
  expect(await rows(path, [...FIELDS, 'column'], request)).toEqual([
    ['7', 'f', 'One', first],
    ['7', 'f', 'Two', second],
  ]);
});

it('a note in an unnamed column does not make a header of the first row', async () => {
  expect(await texts(file('a.csv', 'author,type,text,\na,comment,One,odd\nb,post,Two,\n'))).toEqual([
    'One',
    'Two',
  ]);
});

it('full_text counts only where it is filled', async () => {
  expect(await texts(file('a.csv', 'text,full_text\nShort,\nCut,Whole\n'))).toEqual(['Short', 'Whole']);
});

it('a numbered column of scores is no text', async () => {
  expect(await texts(file('a.csv', 'essay,essay1\nOne,4\nTwo,NA\n'))).toEqual(['One', 'Two']);
});

it("a coder's comment is not taken for the text", async () => {
  const path = file('a.csv', 'author,response,comment\na,This is what the writer had to say,ok\n');
  await expect(read(path)).rejects.toThrow('under "comment" or under "response"');
});

it('posts keep their long ids and their whole texts', async () => {
  const tweet =
    '{"id":1420512031120620621,"user":{"id":9007199254740993},"text":"Cut…","extended_tweet":{"full_text":"Whole"}}';
  const message = { id: 2, from_id: 'user5', text: ['See ', { type: 'link', text: 'this' }, '!'] };
  expect(await rows(file('a.jsonl', `${tweet}\n${jsonl([message])}`), ['id', 'author', 'text'])).toEqual([
    ['1420512031120620621', '9007199254740993', 'Whole'],
    ['2', 'user5', 'See this!'],
  ]);
});

describe('encodings', () => {
  const RUSSIAN = 'Вчера я вернулась домой очень поздно, и мы долго пили чай. '.repeat(30);

  it('one stray byte in UTF-8 is refused, with its place', async () => {
    const bytes = Buffer.concat([Buffer.from('Начало'), Buffer.of(0xa0), Buffer.from(RUSSIAN)]);
    await expect(read(file('a.txt', bytes))).rejects.toThrow('after "Начало", has bytes that are not UTF-8');
  });

  it.each([
    ['utf-8', 'It\ufffds scraped'],
    ['maccyrillic', RUSSIAN],
    ['macroman', 'Gestern kam ich spät nach Hause, müde und fröhlich über die Größe. '.repeat(30)],
  ])('%s is recognised', async (encoding, text) => {
    expect(await texts(file('a.txt', iconv.encode(text, encoding)))).toEqual([text]);
  });
});

describe('folders', () => {
  const label = 'gender';

  it("pass over backups, and Project Gutenberg's header and licence", async () => {
    const book =
      'Author: A\n*** START OF THE PROJECT GUTENBERG EBOOK A ***\n\nThe work.\n\n*** END OF THE PROJECT GUTENBERG EBOOK A ***\nTerms';
    expect(
      await texts(folder({ 'a.txt': `${book}\n${book}`, 'a.txt~': 'Old', 'a.txt.bak': 'Older' })),
    ).toEqual(['The work.\n\nThe work.']);
  });

  it('give a published split', async () => {
    const root = folder({ 'test/f/1.txt': 'a', 'test/m/2.txt': 'b', 'train/f/3.txt': 'c' });
    expect((await rows(root, ['split', label], { label })).join(' ')).toBe('test,f test,m train,f');
  });

  it('are authors when they are too many for genders', async () => {
    const root = folder(Object.fromEntries(Array.from({ length: 10 }, (_, at) => [`p${at}/1.txt`, 'a'])));
    expect((await rows(root, ['author', label], { label }))[0]).toEqual(['p0', undefined]);
  });
});

describe('a table of labels', () => {
  const joined = (labels) =>
    rows(file('a.csv', 'id,participant,text\n1,2,One\n2,1,Two\n'), ['gender'], { labels });

  it('is refused if its row numbers would give a document to another author', async () => {
    await expect(joined(file('l.csv', 'id,participant,gender\n1,1,f\n2,2,m\n'))).rejects.toThrow(
      'only numbers the rows',
    );
  });

  it('is refused if its ids could be either', async () => {
    await expect(joined(file('l.csv', 'id,gender\n1,f\n2,m\n'))).rejects.toThrow(
      'fit both documents and authors',
    );
    expect(await joined(file('l.csv', 'doc_id,gender\n1,f\n2,m\n'))).toEqual([['f'], ['m']]);
  });

  it('may go on in a second sheet', async () => {
    const sheets = [
      ['1', 'f'],
      ['2', 'm'],
    ].map((cells) => ({ table: [['author', 'gender'], cells] }));
    expect(await joined(workbook(...sheets))).toEqual([['m'], ['f']]);
  });
});
