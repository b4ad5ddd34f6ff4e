import { languageName, MIN_WORDS, pick, sum } from '@stylome/core';
import type { Dataset } from './dataset.js';
import { missingCodeCautions, placeholderCautions } from './label-cautions.js';
import type { ScreenOptions } from './outcomes.js';
import { rowsByAuthor } from './splits.js';
import { sharesAuthors, type ValidatedSplit } from './validate.js';

const NAME_THEM = 'name them with --author-column, --labels or --set text.pattern.';

const NO_AUTHORS =
  'The corpus names no authors, so one person may be on both sides of the split, and this figure may be inflated. ' +
  `If you know them, ${NAME_THEM}`;

export function guessCaution(clue: string): string {
  return `The corpus names no authors, so documents that agree in ${clue} were taken as one person's. If that is wrong, so may this figure be: ${NAME_THEM}`;
}

export const SEEN_AUTHORS =
  'Some authors are on both sides of the split, so this figure may not hold for unseen authors.';

export const NARROW_MARGIN =
  'This beats chance only narrowly. In cross-validation, meaningless labels get as far now and then.';

export function streamCaution(namesAuthors: boolean): string {
  return namesAuthors
    ? 'A stream mostly tests authors that it has seen. Only their first documents show how it does on new ones.'
    : NO_AUTHORS;
}

export function minCountCaution(minCount: number): string {
  return `A first pass over the whole corpus, blind to labels, chose the features seen ${minCount} times or more.`;
}

function have(count: number, noun: string): string {
  return count === 1 ? `1 ${noun} has` : `${count} ${noun}s have`;
}

/** What a reader must know before trusting a figure from these splits. */
export function cautionsFor(dataset: Dataset, rows: Int32Array, splits: readonly ValidatedSplit[]): string[] {
  const { label, authors, authorNames, guessedFrom, targets, classes, words } = dataset;
  const cautions =
    classes.length > 0
      ? placeholderCautions(label, classes)
      : missingCodeCautions(label, pick(targets, rows));
  const unnamed = rows.filter((row) => authors[row] >= authorNames.length).length;
  const people = rowsByAuthor(dataset, rows);
  if (unnamed === rows.length) cautions.push(guessedFrom ? guessCaution(guessedFrom) : NO_AUTHORS);
  else if (unnamed > 0)
    cautions.push(
      `${have(unnamed, 'document')} no author. Each counts as a separate person, which may inflate the figure.`,
    );
  if (splits.some((split) => sharesAuthors(dataset, split))) {
    cautions.push(SEEN_AUTHORS);
  }
  const mixed = people.filter(
    (own) =>
      classes.length > 0 && unnamed < rows.length && own.some((row) => targets[row] !== targets[own[0]]),
  );
  if (mixed.length > 0) {
    const examples = mixed.slice(0, 3).map(([row]) => authorNames[authors[row]]);
    cautions.push(`${have(mixed.length, 'author')} more than one label, such as ${examples.join(', ')}.`);
  }
  const unlearned = classes.filter((_, index) =>
    splits.some(({ train }) => !train.some((row) => targets[row] === index)),
  );
  if (unlearned.length > 0)
    cautions.push(`In some folds there was nothing to learn these classes from: ${unlearned.join(', ')}.`);
  const repeats = sum(splits.map((split) => split.repeats));
  if (repeats > 0)
    cautions.push(
      `${repeats} times, a training text or its near copy also stood in the test fold, and was left out of training.`,
    );
  const short = rows.filter((row) => words[row] < MIN_WORDS).length;
  if (short > 0) cautions.push(`${have(short, 'document')} under ${MIN_WORDS} words.`);
  return cautions;
}

const LANGUAGE_SAMPLE = 100;
const NOTABLE_SHARE = 0.1;

/** The pipeline is chosen by the first documents, and a model takes any language that it trains on for its own. */
export async function languageCautions(
  { excerpts }: Dataset,
  rows: Int32Array,
  { language, detectLanguage }: ScreenOptions,
): Promise<string[]> {
  if (!language || !detectLanguage) return [];
  const step = Math.ceil(rows.length / LANGUAGE_SAMPLE);
  const sample = rows.filter((_, at) => at % step === 0);
  const found = await Promise.all(Array.from(sample, (row) => detectLanguage(excerpts[row], language)));
  const notable = [
    ...Map.groupBy(
      found.filter((code) => code !== undefined),
      (code) => code,
    ),
  ]
    .map(([code, texts]) => ({ code, share: texts.length / sample.length }))
    .filter(({ share }) => share >= NOTABLE_SHARE);
  // If the detector does not know the corpus's language, it spreads the texts over that language's neighbours.
  if (notable.length < 2 || !notable.some(({ code }) => code === language)) return [];
  const shares = notable.map(({ code, share }) => `${Math.round(100 * share)}% in ${languageName(code)}`);
  return [
    `The corpus mixes languages: about ${shares.join(', ')}. The language alone may give the label away, so take one at a time.`,
  ];
}
