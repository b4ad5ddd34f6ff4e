import { fieldKey, InputError, type ReadContext } from '@stylome/core';

export type Part = keyof NonNullable<ReadContext['columns']>;
export type RecordSettings = Pick<ReadContext, 'columns' | 'label' | 'dateOrder'>;

const names = (list: string): readonly string[] => list.split(' ');

/** As `fieldKey` spells them, the likeliest first. */
export const COMMON_NAMES: Readonly<Record<Part, readonly string[]>> = {
  text: names(
    'text fulltext texts content body message post tweet essay comment review sentence utterance transcript document текст texto texte',
  ),
  author: names(
    'author authorid authorname writer writerid speaker speakerid participant participantid respondent respondentid informant ' +
      'informantid subjectid studentid learnerid userid user username screenname userscreenname personid blogger creator sender fromid au ' +
      'автор респондент информант испытуемый участник autor auteur verfasser',
  ),
  id: names('id docid documentid textid postid messageid tweetid'),
  time: names('time timestamp datetime date createdat createdutc created year дата год fecha datum'),
  language: names('language lang язык idioma sprache'),
};

/** Beside a text column's name, one of these shows that a row is a header. */
export const OTHER_COLUMNS: readonly string[] = [
  ...COMMON_NAMES.author,
  ...COMMON_NAMES.id,
  'gender',
  'label',
];

const LABEL_NAMES = new Map([
  ['gender', names('sex authorgender usergender пол género genero sexo geschlecht sexe')],
  ['age', names('authorage userage возраст edad alter âge')],
]);

/** A cell as text. A blank one, a list or an object gives undefined. */
export function scalar(value: unknown): string | undefined {
  if (typeof value === 'string') return value.trim() || undefined;
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : undefined;
}

/** The place of the likeliest of the wanted names, or -1. */
export function findColumn(header: readonly string[], wanted: readonly string[]): number {
  const keys = header.map(fieldKey);
  return wanted.map((name) => keys.indexOf(fieldKey(name))).find((place) => place >= 0) ?? -1;
}

export function namesOf(part: Part, { columns }: RecordSettings): readonly string[] {
  const given = columns?.[part];
  return given === undefined ? COMMON_NAMES[part] : [given];
}

/** The place of the label's column, under its own name or a common other one, or -1. */
export function findLabel(header: readonly string[], label: string): number {
  return findColumn(header, [label, ...(LABEL_NAMES.get(fieldKey(label)) ?? [])]);
}

export function listNames(header: readonly string[]): string {
  const shown = header.filter(Boolean).slice(0, 20);
  return (
    shown.map((name) => JSON.stringify(name.length > 30 ? `${name.slice(0, 30)}…` : name)).join(', ') ||
    'none'
  );
}

export function missingColumn(
  where: string,
  part: Part,
  header: readonly string[],
  { columns }: RecordSettings,
): InputError {
  const wanted = columns?.[part] === undefined ? `${part} column` : `column "${columns[part]}"`;
  return new InputError(
    `${where} has no ${wanted}. It has: ${listNames(header)}. Name the right one with --${part}-column.`,
  );
}
