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

/** Rows with an `id`, an `author`, a `gender` and a `text`. The same arguments give the same rows. */
export function inventRows(language, { writers = 20, sentences = 6, seed = 1 } = {}) {
  const phrases = PHRASES[language];
  let state = seed;
  // Park and Miller's generator.
  const pick = (list) => list[(state = (state * 48_271) % 2_147_483_647) % list.length];
  const sentence = (gender) => {
    const words = `${pick(phrases.clauses)} ${pick(phrases[gender])} ${pick(phrases.clauses)}.`;
    return words[0].toUpperCase() + words.slice(1);
  };
  return Array.from({ length: writers * TEXTS_PER_WRITER }, (_, index) => {
    const writer = index % writers;
    const gender = writer % 2 ? 'male' : 'female';
    const text = Array.from({ length: sentences }, () => sentence(gender)).join(' ');
    return { id: `text-${index}`, author: `writer-${writer}`, gender, text };
  });
}

/** No invented value holds a comma or a quotation mark. */
export function toCsv(rows) {
  return [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => `${cells.join()}\n`).join('');
}
