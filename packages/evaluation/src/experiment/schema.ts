import { z } from 'zod';

const name = z.string().min(1);
const names = z.array(name).min(1);
const setting = z.union([z.string(), z.number(), z.boolean()], 'Give a text, a number, true or false.');
const optionsById = z.record(name, z.record(name, z.unknown()));
const oneOrMore = <Item extends z.ZodType>(item: Item): z.ZodUnion<[Item, z.ZodArray<Item>]> =>
  z.union([item, z.array(item).min(1)], 'Give one value or a list of values.');

const corpus = z.strictObject({
  path: oneOrMore(name).optional().describe('Files, folders or archives, from the corpus folder'),
  label: name.optional().describe("The label's field, if this corpus has its own name for it"),
  language: name.optional().describe('Default: detected'),
  format: name.optional().describe("A reader's id. Default: by the files' names and content"),
  encoding: name.optional(),
  columns: z
    .partialRecord(z.enum(['text', 'author', 'id', 'time', 'language']), name)
    .optional()
    .describe("The source's own names for a document's parts"),
  dateOrder: z.enum(['dmy', 'mdy']).optional(),
  readers: optionsById.optional().describe('Options by reader id'),
  labels: name.optional().describe('A table of labels to join by author, file or id'),
  where: z.record(name, oneOrMore(setting)).optional().describe('Keep the documents with these values'),
  minTexts: z.int().min(1).optional().describe('Keep the authors with this many texts, before any joining'),
  joinAuthors: z.boolean().optional().describe("Make one document of each author's texts"),
  passageWords: z.int().min(1).optional().describe('Cut each text into passages of this many words'),
  balance: z.boolean().optional().describe('Keep a random choice of authors, equally many from each class'),
});

const pipeline = z.strictObject({
  preset: name.optional(),
  features: names.optional().describe('Feature packs'),
  masks: z.array(name).optional(),
  transforms: z.array(name).optional(),
  learner: name.optional(),
  options: optionsById
    .optional()
    .describe('By the id of a pack, a transform or the learner, or "vocabulary"'),
  weighting: z.enum(['documents', 'classes', 'authors']).optional(),
  threshold: z.enum(['validated', 'learner']).optional(),
});

const folds = z.int().min(2).default(5);
const authorFolds = z.strictObject({ split: z.literal('author').describe('Unseen authors'), folds });
const givenFolds = z.strictObject({
  split: z.literal('field').describe("A field gives each document's fold"),
  field: name,
});

const protocol = z.discriminatedUnion('split', [
  authorFolds,
  givenFolds,
  z.strictObject({ split: z.literal('random').describe('An author may be on both sides'), folds }),
  z.strictObject({ split: z.literal('time').describe('Test on the latest 1/folds of the documents'), folds }),
  z.strictObject({
    split: z.literal('stream').describe('Test-then-train'),
    order: z.enum(['file', 'time', 'shuffled', 'author']).default('file'),
  }),
  z.strictObject({
    split: z.literal('repeated').describe('Many random splits, each with unseen authors'),
    repeats: z.int().min(2).max(10_000).default(100),
    testShare: z.number().gt(0).lt(1).default(0.2),
  }),
]);

const UNSEEN_AUTHORS = { split: 'author', folds: 5 } as const;

const groupedProtocol = z.discriminatedUnion('split', [authorFolds, givenFolds]).default(UNSEEN_AUTHORS);

const axis = z.union(
  [
    z.array(setting).min(1),
    z.strictObject({ from: z.number(), to: z.number(), steps: z.int().min(2).max(1000) }),
  ],
  'Give a list of values, or { from, to, steps } with 2 to 1000 steps.',
);

const common = {
  title: name.optional(),
  corpora: names.optional().describe('Default: all'),
  pipelines: names.optional().describe('Default: all'),
};

const study = z.discriminatedUnion('study', [
  z.strictObject({
    study: z.literal('results').describe('Each pipeline on each corpus, and compared with the first'),
    ...common,
    protocols: z.array(protocol).min(1).default([UNSEEN_AUTHORS]),
  }),
  z.strictObject({
    study: z.literal('matrix').describe('Train on each corpus, and test on every other'),
    ...common,
    protocol: groupedProtocol.describe('For the diagonal, and for corpora that share authors'),
    leaveOneOut: z.boolean().default(true).describe('Also train on all corpora but one'),
  }),
  z.strictObject({
    study: z.literal('audit').describe('Measure what inflates a figure'),
    ...common,
    protocol: groupedProtocol.describe('For the figures on unseen authors'),
    streamPreset: name
      .default('deitrick-words')
      .describe(
        'For the streams, unless the pipeline learns online. The default readily follows recent labels',
      ),
  }),
  z.strictObject({
    study: z.literal('tuning').describe('Try every point of a grid'),
    ...common,
    protocol: protocol.default(UNSEEN_AUTHORS),
    grid: z.record(name, axis).describe('Values by ID.option, as a list or as from, to and steps'),
    nested: z.boolean().default(true).describe('Also test the choice on documents that had no part in it'),
  }),
  z.strictObject({
    study: z.literal('ablation').describe('Try each group of features alone, and leave each out'),
    ...common,
    protocol: protocol.default(UNSEEN_AUTHORS),
    groups: z
      .record(name, names)
      .optional()
      .describe('Packs, or dense features as PACK:NAME where * is any text. Default: a group for each pack'),
    modes: z
      .array(z.enum(['only', 'without']))
      .min(1)
      .default(['only', 'without']),
  }),
  z.strictObject({
    study: z.literal('features').describe('The top features, and histograms by class'),
    ...common,
    top: z.int().min(0).max(1000).default(20),
    histograms: z
      .array(name)
      .optional()
      .describe('Dense features as PACK:NAME. Default: the six that best tell the classes apart'),
  }),
]);

export const experimentSchema = z.strictObject({
  title: name.default('Experiment'),
  description: z.string().optional(),
  label: name.default('gender').describe('The field to predict'),
  task: z.enum(['classify', 'regress']).optional().describe('Default: regress a number with over ten values'),
  classes: z
    .record(name, z.array(setting))
    .optional()
    .describe('Other spellings of each class, as in female: [F, woman]'),
  metric: z
    .enum(['balancedAccuracy', 'accuracy', 'macroF1'])
    .default('balancedAccuracy')
    .describe('A numeric label is always scored by mean absolute error'),
  seed: z.int().min(0).default(1),
  quote: z
    .boolean()
    .default(false)
    .describe('Name features that few authors use, and the authors that they mark'),
  corpora: z.record(name, corpus),
  sharedAuthors: z
    .array(z.array(name).min(2))
    .default([])
    .describe('Lists of corpora in which the same author id is the same person'),
  pipelines: z.record(name, pipeline).default({ default: {} }),
  studies: z
    .array(study)
    .min(1)
    .default([{ study: 'results', protocols: [UNSEEN_AUTHORS] }]),
});

/** For editors that check YAML. */
export function experimentJsonSchema(): object {
  return z.toJSONSchema(experimentSchema, { io: 'input', target: 'draft-7' });
}

/** An experiment as it is written. */
export type ExperimentFile = z.input<typeof experimentSchema>;
/** An experiment with its defaults filled in. */
export type Experiment = z.output<typeof experimentSchema>;
export type CorpusEntry = z.output<typeof corpus>;
export type StudyProtocol = z.output<typeof protocol>;
export type StudyEntry<Kind = string> = Extract<z.output<typeof study>, { study: Kind }>;
