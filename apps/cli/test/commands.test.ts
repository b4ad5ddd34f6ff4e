import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inventRows, jsonLines, project, toCsv, toJsonLines, WORDS } from './run.js';

const rows = inventRows('en');
const letters = { 'letters.csv': toCsv(rows) };
const number = expect.any(Number);

test('train, then predict from files, a pipe, by author and as shares', async () => {
  const [hers, his] = inventRows('en', { seed: 2 });
  const { run } = project({ ...letters, 'hers.txt': hers.text, 'empty.txt': '' });
  expect((await run('train letters.csv --out model --notice Invented.')).stdout).toMatch(
    /100 documents by 20 authors \(female 50, male 50\).*Balanced accuracy 1\.000.*unseen authors.*Invented\..*Saved to model/s,
  );
  const predict = async (words, settings?) => (await run(`predict --model model ${words}`, settings)).stdout;

  expect(jsonLines(await predict('hers.txt empty.txt --json'))).toEqual([
    { id: 'hers.txt', label: 'female', probabilities: { female: number, male: number } },
    {
      id: 'empty.txt',
      label: null,
      reason: expect.stringContaining('empty'),
      probabilities: { female: number, male: number },
    },
  ]);
  expect(await predict('--top 2', { input: his.text })).toMatch(
    /^Id .*\nstdin +male +[01]\.\d{3}\n(?: +.*\n){5} +log-odds of male against female/,
  );
  expect(await predict('hers.txt --min-confidence 1')).toContain('no answer: its confidence');
  expect(jsonLines(await predict('letters.csv --by author --json'))).toMatchObject(
    rows.slice(0, 20).map(({ author, gender }) => ({ id: author, label: gender, documents: 5 })),
  );
  expect(JSON.parse(await predict('letters.csv --where gender=male --shares --json'))).toMatchObject({
    documents: 50,
    shares: [
      { label: 'female', share: expect.closeTo(0, 1) },
      { label: 'male', share: expect.closeTo(1, 1) },
    ],
  });
  const unnamed = rows.map(({ text }) => JSON.stringify({ text })).join('\n');
  const [{ interval }] = JSON.parse(await predict('--shares --json', { input: unnamed })).shares;
  expect(interval, 'each text without an author is resampled alone').toEqual([
    expect.closeTo(0.4, 1),
    expect.closeTo(0.6, 1),
  ]);
  expect(JSON.parse(await predict('--card --json'))).toMatchObject({
    label: 'gender',
    language: 'en',
    authors: 20,
    calibrated: true,
  });
});

test('train and predict both say when a model does not beat chance', async () => {
  const coin = rows.map((row, index) => ({ ...row, gender: index % 4 < 2 ? 'heads' : 'tails' }));
  const { run } = project({ 'coin.csv': toCsv(coin) });
  expect((await run(`train coin.csv ${WORDS} --out model`)).stdout).toContain('does not beat chance');
  const { stdout, stderr } = await run('predict --model model --json', { input: rows[0].text });
  expect([stderr, JSON.parse(stdout).warning]).toEqual(
    Array(2).fill(expect.stringContaining('does not beat chance')),
  );
});

test('a numeric label is regressed, and the output says so', async () => {
  const { run } = project({
    'aged.csv': toCsv(rows.map((row, index) => ({ ...row, age: (index % 2) * 30 + 20 + (index % 20) / 10 }))),
  });
  expect(
    (await run('train aged.csv --label age --features word-counts --learner ridge --out model')).stdout,
  ).toMatch(/^Regression of "age"/);
  expect((await run('predict aged.csv --model model')).stdout).toMatch(
    /^Id +Value\ntext-0 +[12]\d\.\d{3}\ntext-1 +[45]\d\.\d{3}\n/,
  );
  expect(await run('predict aged.csv --model model --shares')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('need classes'),
  });
});

test('evaluate prints one JSON object with its cautions apart, or tables', async () => {
  const { run } = project(letters);
  const command = 'evaluate letters.csv --features word-counts --learner logistic --split random --folds 4';
  const { stdout, stderr } = await run(`${command} --json --set word-counts.minCount=2`);
  const figures = {
    balancedAccuracy: 1,
    accuracy: 1,
    macroF1: 1,
    auc: 1,
    calibrationError: number,
    coverage: 1,
  };
  expect(JSON.parse(stdout)).toMatchObject({
    document: figures,
    author: figures,
    pipeline: { features: [{ options: { minCount: 2 } }] },
  });
  expect(stderr).toContain('both sides of the split');
  expect((await run(command)).stdout).toMatch(
    /4 random folds.*majority class +0\.500.*\nmale +50 +(1\.000 +){4}0 +50\n.*both sides/s,
  );
});

test('stream shows the baselines for the order that it was given', async () => {
  const { run } = project(letters);
  expect(JSON.parse((await run(`stream letters.csv ${WORDS} --order author --json`)).stdout)).toMatchObject({
    documents: 100,
    accuracy: number,
    balancedAccuracy: number,
    baselines: { majority: 0.5, previousLabel: expect.toSatisfy((share) => share >= 0.8) },
  });
  expect((await run(`stream letters.csv ${WORDS}`)).stdout).toMatch(
    /Each author's first.*\nAUC +[01]\.\d{3} .*previous label +0\.000/s,
  );
});

describe('features', () => {
  const hostile = [
    { id: '=1+1', author: '@me', gender: '<script>alert(1)</script>', text: 'b constructor b' },
    { id: 'empty', author: '-2+3', gender: '=HYPERLINK("x")', text: '' },
    { id: 'last', text: 'a b' },
  ];
  const exported = async (words) => {
    const { run, path } = project({ 'in.jsonl': toJsonLines(hostile) });
    return {
      ...(await run(`features in.jsonl --features word-counts ${words}`)),
      read: (name) => readFileSync(path(name), 'utf8'),
    };
  };

  test('as CSV, text stays text in a spreadsheet', async () => {
    expect((await exported('--out -')).stdout.split('\n')).toEqual([
      'id,author,gender,word-counts:b,word-counts:constructor,word-counts:a',
      "'=1+1,'@me,<script>alert(1)</script>,2,1,0",
      `empty,'-2+3,"'=HYPERLINK(""x"")",0,0,0`,
      'last,,,1,0,1',
      '',
    ]);
  });

  test('as JSON Lines, every document has a line, and a minimum count is over the corpus', async () => {
    expect(jsonLines((await exported('--json --set word-counts.minCount=3')).stdout)).toEqual([
      { id: '=1+1', author: '@me', label: hostile[0].gender, features: { 'word-counts:b': 2 } },
      { id: 'empty', author: '-2+3', label: hostile[1].gender, features: {} },
      { id: 'last', features: { 'word-counts:b': 1 } },
    ]);
  });

  test('as svmlight, the names go in a second file', async () => {
    const { read } = await exported('--out words.svm');
    expect(read('words.svm')).toBe('0 1:2 2:1 # =1+1\n1 # empty\n-1 1:1 3:1 # last\n');
    expect(JSON.parse(read('words.svm.json'))).toEqual({
      classes: [hostile[0].gender, hostile[1].gender],
      features: ['word-counts:b', 'word-counts:constructor', 'word-counts:a'],
    });
  });

  test('of a folder with no labels, with dense columns first', async () => {
    const { run } = project({ 'texts/one.txt': 'So so.', 'texts/two.txt': 'No' });
    const [header, ...lines] = (await run('features texts --features word-counts,style')).stdout
      .trim()
      .split('\n')
      .map((line) => line.split(','));
    const column = (name) => lines.map((cells) => cells[header.indexOf(name)]);
    expect([header[3], column('style:characters'), column('word-counts:so')]).toEqual([
      'style:characters',
      ['6', '2'],
      ['2', '0'],
    ]);
  });
});

test('annotate finds the language of one short sentence, and prints CoNLL-U', async () => {
  const { stdout } = await project().run('annotate -', { input: 'Вчера я пришла домой очень поздно.' });
  const words = stdout
    .split('\n')
    .filter((line) => /^\d/.test(line))
    .map((line) => line.split('\t'));
  expect(words.map((cells) => cells.length)).toEqual(Array(7).fill(10));
  expect(words[2].slice(0, 6)).toEqual([
    '3',
    'пришла',
    'прийти',
    'VERB',
    '_',
    expect.stringContaining('Gender=Fem'),
  ]);
  expect(words[5][9]).toBe('SpaceAfter=No');
});

test('an id cannot steer the terminal', async () => {
  const input = toJsonLines([...rows, { id: 'a\x1b[2Jb', text: 'Hi' }]);
  expect((await project().run(`stream - ${WORDS}`, { input })).stdout).toContain('a\ufffd[2Jb');
});

test.each([
  ['train letters.csv --out letters.csv', 'letters.csv is also an input'],
  ['train letters.csv --out missing/model', 'Cannot write missing/model'],
  ['evaluate letters.csv --set cost=1', 'must look like ID.option=value'],
  ['evaluate letters.csv --folds 1', 'whole number from 2'],
  ['predict letters.csv --model letters.csv', 'letters.csv is not a Stylome model'],
  ['predict letters.csv --model m --min-confidence 80', 'from 0 to 1'],
  ['features letters.csv --format jsonl', "For the output's, use --as jsonl"],
  ['features letters.csv --out table.xlsx', 'End its name in .csv'],
  ['annotate letters.csv --language it', 'No plugin tags Italian'],
])('"%s" gets one line and no output', async (command, message) => {
  const { status, stdout, stderr } = await project(letters).run(command);
  expect([status, stdout, stderr.split('\n')]).toEqual([1, '', [expect.stringContaining(message), '']]);
});

test('predict reads folders as train does, and says which files it left out', async () => {
  const texts = rows.map(({ id, author, gender, text }) => [`texts/${gender}/${author}/${id}.txt`, text]);
  const { run } = project({ ...Object.fromEntries(texts), 'texts/female/writer-0/a.rtf': '{\\rtf1}' });
  await run(`train texts --out model ${WORDS}`);
  const { stdout, stderr } = await run('predict texts --model model --by author --json');
  expect(jsonLines(stdout)).toHaveLength(20);
  expect(stderr).toContain('Left out: 1 (file not in the text format).');
  const patterned = await run(
    'predict texts --model model --by author --json --set text.pattern={author}/*/*',
  );
  expect(jsonLines(patterned.stdout)).toHaveLength(2);
  expect((await run('features texts --features style')).stderr).toContain('Left out: 1');
});
