import type { CorpusSummary } from '@stylome/corpus';
import { count, table } from '@stylome/terminal';
import { corpusSize, droppedLines } from './result.js';

const SHOWN_CLASSES = 20;
const SHOWN_EXAMPLES = 3;

const percent = (share: number): string => `${(share * 100).toFixed(share < 0.01 ? 1 : 0)}%`;

function classLines({ label, classes }: CorpusSummary): string[] {
  if (classes.length === 0) return [];
  const rows = classes
    .slice(0, SHOWN_CLASSES)
    .map((one) => [one.label, count(one.documents), count(one.authors)]);
  const more =
    classes.length > SHOWN_CLASSES ? [`… and ${count(classes.length - SHOWN_CLASSES)} more values.`] : [];
  return ['', ...table([label, 'Documents', 'Authors'], rows), ...more];
}

function authorLines({ topAuthors }: CorpusSummary): string[] {
  const rows = topAuthors.map(({ author, documents, words, share }) => [
    author,
    count(documents),
    percent(share),
    count(words),
  ]);
  return rows.length > 0 ? ['', ...table(['Top authors', 'Documents', 'Share', 'Words'], rows)] : [];
}

function repeatLine(name: string, { documents, examples }: CorpusSummary['duplicates']): string {
  const pairs = examples.slice(0, SHOWN_EXAMPLES).map((pair) => pair.join(' and '));
  return `${name}: ${count(documents)}${pairs.length > 0 ? ` (such as ${pairs.join('; ')})` : ''}.`;
}

export function summaryLines(summary: CorpusSummary): string[] {
  const { documents, authors, words, period, languages, fields } = summary;
  const opening = [
    `${corpusSize({ documents, authors: authors || null })}, ${count(words.total)} words.`,
    ...droppedLines(summary.dropped),
  ];
  if (documents === 0) return opening;
  return [
    ...opening,
    `Words in a document: median ${count(words.median)}, from ${count(words.min)} to ${count(words.max)}; four in five have ${count(words.p10)} to ${count(words.p90)}.`,
    `Languages: ${languages.map(({ language, share }) => `${language} ${percent(share)}`).join(', ')}.`,
    ...(period ? [`Dates: ${period.from.slice(0, 10)} to ${period.to.slice(0, 10)}.`] : []),
    `Fields: ${fields.join(', ') || 'none'}.`,
    `With no ${summary.label}: ${count(summary.withoutLabel)}. With no author: ${count(summary.withoutAuthor)}. Empty: ${count(summary.empty)}.`,
    ...classLines(summary),
    ...authorLines(summary),
    '',
    repeatLine('Duplicates', summary.duplicates),
    repeatLine('Duplicates across authors', summary.duplicatesAcrossAuthors),
    repeatLine('Near-duplicates across authors', summary.nearDuplicatesAcrossAuthors),
  ];
}

export function summaryCautions(summary: CorpusSummary): string[] {
  const { documents, authors, label, classes, authorsWithTwoLabels: torn } = summary;
  if (documents === 0) return [];
  const examples = torn.examples
    .slice(0, SHOWN_EXAMPLES)
    .map(
      ({ author, labels }) =>
        `"${author}" is ${labels.map((one) => `${one.label} in ${one.id}`).join(' and ')}`,
    );
  return [
    classes.length === 0 &&
      `No document has the field "${label}". Name another with --label, or add a table with --labels.`,
    authors === 0 &&
      'No document has an author, so figures from this corpus may be inflated. If a column names them, give it with --author-column.',
    torn.authors > 0 &&
      `Authors with more than one ${label}: ${count(torn.authors)}. For example, ${examples.join('; ')}.`,
  ].filter((caution) => caution !== false);
}
