const LATIN = 'aceopxykmthbi';
const CYRILLIC = 'асеорхукмтнви';
const OLD_LETTERS: Readonly<Record<string, string>> = { ѣ: 'е', і: 'и', ѳ: 'ф', ѵ: 'и' };
const OLD_WORDS: ReadonlyMap<string, string> = new Map([
  ['ея', 'ее'],
  ['нея', 'нее'],
  ['оне', 'они'],
  ['одне', 'одни'],
]);

/** A folded word in today's Cyrillic letters: no Latin look-alikes, ѣ, і, ѳ, ѵ or final ъ. */
export function modernLetters(form: string): string {
  if (!/[a-zѣіѳѵъ]/.test(form)) return form;
  const modern = form
    .split('-')
    .map((part) =>
      /[а-яѣ]/.test(part)
        ? part.replace(/[a-z]/g, (letter) => CYRILLIC[LATIN.indexOf(letter)] ?? letter)
        : part,
    )
    .join('-')
    .replace(/[ѣіѳѵ]/g, (letter) => OLD_LETTERS[letter])
    .replace(/(?<=[а-я])ъ(?=-|$)/g, '');
  return OLD_WORDS.get(modern) ?? modern;
}

/** The prefixes and endings of before 1918, in today's spelling. */
function modernAffixes(word: string): string {
  return (
    OLD_WORDS.get(word) ??
    word
      .replace(/^((?:не)?(?:бе|ра|и|во|в|ни|чере))з(?=[кпстфхцчшщ])/, '$1с')
      .replace(/(?<=[жчшщ])аго(?=(ся)?$)|яго$/, 'его')
      .replace(/аго$/, 'ого')
      .replace(/(?<=[ыи])я(?=(ся)?$)/, 'е')
  );
}

/** What a word that the dictionary lacks may stand for, likeliest first. */
export function respellings(word: string): string[] {
  const joined = word.replace(/([а-я])(?:-\1)+/g, '$1$1$1');
  const spellings = [
    modernAffixes(word),
    joined.replace(/([а-я])\1{2,}/g, '$1'),
    joined.replace(/([а-я])\1{2,}/g, '$1$1'),
    joined.replace(/([аеиоуыэюя])\1+|([а-я])\2+$/g, '$1$2'),
    word.replace(/([еи]ш)$/, '$1ь'),
    word.replace(/ию$/, 'ью'),
  ];
  return [...new Set(spellings)].filter((spelling) => spelling !== word);
}
