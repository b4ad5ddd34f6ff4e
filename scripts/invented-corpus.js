// Invented texts by invented writers: sentences drawn at random, with other linking words for each label.
const PHRASES = {
  en: {
    clauses: [
      'we walked to the river in the morning',
      'the train was late again today',
      'my brother is reading a book about birds',
      'it rained for the whole of the week',
      'they bought some bread at the market',
      'our neighbours have painted their house',
    ],
    female: ['and so', 'because'],
    male: ['but then', 'although'],
  },
  ru: {
    clauses: [
      'утром мы пошли к реке',
      'поезд сегодня снова опоздал',
      'мой брат читает книгу о птицах',
      'всю неделю шёл дождь',
      'они купили хлеб на рынке',
      'наши соседи покрасили свой дом',
    ],
    female: ['и поэтому', 'потому что'],
    male: ['но затем', 'хотя'],
  },
  it: {
    clauses: [
      'la mattina siamo andati al fiume',
      'oggi il treno era di nuovo in ritardo',
      'mio fratello legge un libro sugli uccelli',
      'ha piovuto per tutta la settimana',
      'hanno comprato il pane al mercato',
      'i nostri vicini hanno dipinto la casa',
    ],
    female: ['e quindi', 'perché'],
    male: ['ma poi', 'sebbene'],
  },
};

const TEXTS_PER_WRITER = 5;

const GENDERS = ['female', 'male'];
const SYLLABLES = ['ba', 'ke', 'mi', 'no', 'ru', 'sa', 'te', 'vo'];
const PET_WORDS = SYLLABLES.flatMap((first) => SYLLABLES.map((second) => `${first}l${second}`));

/**
 * Rows with an `id`, an `author`, a `gender` and a `text`. The same arguments give the same rows.
 * `noisy` writers take a third of their linking words from the other label. `petWords` gives each writer
 * a choice of that many shared words, by which they can be recognised.
 */
export function inventRows(
  language,
  { writers = 20, sentences = 6, seed = 1, noisy = false, petWords = 0 } = {},
) {
  const phrases = PHRASES[language];
  let state = seed;
  // Park and Miller's generator.
  const pick = (list) => list[(state = (state * 48_271) % 2_147_483_647) % list.length];
  const sentence = (gender) => {
    const links = phrases[noisy ? pick([gender, ...GENDERS]) : gender];
    const words = `${pick(phrases.clauses)} ${pick(links)} ${pick(phrases.clauses)}.`;
    return words[0].toUpperCase() + words.slice(1);
  };
  const habits = Array.from({ length: writers }, () =>
    Array.from({ length: petWords }, () => pick(PET_WORDS)),
  );
  return Array.from({ length: writers * TEXTS_PER_WRITER }, (_, index) => {
    const writer = index % writers;
    const gender = GENDERS[writer % 2];
    const text = [...Array.from({ length: sentences }, () => sentence(gender)), ...habits[writer]].join(' ');
    return { id: `text-${index}`, author: `writer-${writer}`, gender, text };
  });
}

export function toDocuments(rows) {
  return rows.map(({ id, author, time, text, ...meta }) => ({ id, author, time, text, meta }));
}

export function toJsonLines(rows) {
  return rows.map((row) => `${JSON.stringify(row)}\n`).join('');
}

/** No invented value holds a comma or a quotation mark. */
export function toCsv(rows) {
  return [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => `${cells.join()}\n`).join('');
}
