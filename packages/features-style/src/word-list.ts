import { InputError, labelKey, type WordClasses } from '@stylome/core';

interface Line {
  readonly number: number;
  readonly text: string;
}

type Entry = readonly [word: string, category: string];

const HEADER = /^(words?|terms?|lemmas?|entry|dicterm)$/i;
/** LIWC 2007's `<of>131/125` and `(02 134)126`. Only the category after the slash, for any other context, is kept. */
const CONDITIONAL = /(?:<[^<>]*>|\([\d ]*\))\d+(?:\/(\d+))?/g;

function fault({ number, text }: Line, cause: string): InputError {
  return new InputError(`Line ${number} of the word list, ${JSON.stringify(text.slice(0, 60))}, ${cause}.`);
}

/** Between two `%` lines, a number and a name for each category; then words with category numbers. */
function liwcEntries(lines: readonly Line[]): Entry[] {
  const close = lines.findIndex(({ text }, index) => index > 0 && text === '%');
  if (close < 0) throw fault(lines[0], 'opens the categories, and no second "%" line closes them');
  const names = new Map(
    lines.slice(1, close).map((line) => {
      const [, number, name] = /^(\d+)\s+([^\s(]+)/.exec(line.text) ?? [];
      if (!name) throw fault(line, "must be a category's number and its name");
      return [Number(number), name];
    }),
  );
  return lines.slice(close + 1).flatMap((line) => {
    const [word, ...rest] = line.text.split(line.text.includes('\t') ? '\t' : /\s+(?=\d)/);
    const numbers = rest.join(' ').replace(CONDITIONAL, '$1').split(/\s+/).filter(Boolean);
    if (rest.length === 0) throw fault(line, 'has no category number after the word');
    return numbers.map((number): Entry => {
      const name = names.get(Number(number));
      if (name) return [word.trim(), name];
      throw fault(line, `has "${number}", which is not a category's number`);
    });
  });
}

/** Rows of a word and its categories; of a word, a category and 0 or 1; or a grid with categories on top. */
function tableEntries(lines: readonly Line[]): Entry[] {
  const separator = ['\t', ';', ','].find((one) => lines.some(({ text }) => text.includes(one))) ?? '\t';
  const rows = lines.map(({ text }) =>
    text.split(separator).map((cell) => cell.trim().replace(/^"(.*)"$/, '$1')),
  );
  const first = rows.findIndex((cells) => cells.slice(1).some(Boolean));
  const start =
    first >= 0 && HEADER.test(rows[first][0]) && !HEADER.test(rows[first + 1]?.[0] ?? '') ? first + 1 : 0;
  const isFlag = (cell: string): boolean => /^[01x]?$/i.test(cell);
  const isSet = (cell: string): boolean => cell !== '' && cell !== '0';
  const body = rows.slice(start);
  const isGrid = start > 0 && body.every((cells) => cells.slice(1).every(isFlag));
  const isFlagged = body.every((cells) => cells.length === 3 && /^[01]$/.test(cells[2]));
  return body.flatMap(([word, ...cells], row) => {
    let categories = cells.filter(Boolean);
    if (isGrid) categories = rows[first].slice(1).filter((_, column) => isSet(cells[column] ?? ''));
    else if (isFlagged) categories = isSet(cells[1]) ? [cells[0]] : [];
    else if (categories.length === 0) {
      throw fault(lines[start + row], 'has no category. Write the word, a tab and its category');
    } else if (categories.some((category) => /^[-+]?\d*[.,]\d+$/.test(category))) {
      throw fault(lines[start + row], 'has a score where a category should be. Give each word a category');
    }
    return categories.map((category): Entry => [word, category]);
  });
}

/** Reads the text of a LIWC `.dic` file, or of a table of words and their categories. */
export function parseWordList(text: string): WordClasses {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter((line) => /[^,;]/.test(line.text) && !/^#(\s|$)/.test(line.text));
  const classes = new Map<string, [string, string[]]>();
  for (const [word, category] of lines[0]?.text === '%' ? liwcEntries(lines) : tableEntries(lines)) {
    classes.getOrInsert(labelKey(category), [category, []])[1].push(word);
  }
  return Object.fromEntries(classes.values());
}
