import { classKey, InputError, type PipelineSpec, resolvePipeline } from '@stylome/core';
import { at } from '../check.js';
import { type Lab, type Planned, runAll } from '../lab.js';
import type { MatrixStudy, Transfer } from '../results.js';
import type { StudyEntry } from '../schema.js';

function pairsOf(names: readonly string[]): [string, string][] {
  return names.flatMap((first, place) =>
    names.slice(place + 1).map((second): [string, string] => [first, second]),
  );
}

/** Numbers the corpora so that those with the same authors' ids, as declared or from the same files, share a number. */
function circlesOf(lab: Lab): Map<string, number> {
  const names = Object.keys(lab.experiment.corpora);
  const sameFiles = pairsOf(names).filter(
    ([a, b]) => lab.corpus(a).origin && lab.corpus(a).origin === lab.corpus(b).origin,
  );
  const circles = new Map(names.map((name, place) => [name, place]));
  for (const linked of [...lab.experiment.sharedAuthors, ...sameFiles]) {
    const joined = linked.map((name) => circles.get(name) as number);
    for (const [name, circle] of circles) if (joined.includes(circle)) circles.set(name, joined[0]);
  }
  return circles;
}

function authorNotes(lab: Lab, [first, second]: [string, string], circles: Map<string, number>): string[] {
  const others = lab.corpus(second).authorKeys;
  const both = [...lab.corpus(first).authorKeys].filter((key) => others.has(key)).length;
  if (others.size === 0) return [];
  if (circles.get(first) === circles.get(second))
    return [
      `${both} authors are in both ${first} and ${second}. None is tested by a model that was trained on them.`,
    ];
  return both === 0
    ? []
    : [
        `${both} author ids are in both ${first} and ${second}, and count as different people. If they are the same, list the two under "sharedAuthors".`,
      ];
}

function assertSameClasses(lab: Lab, pair: [string, string]): void {
  const lists = pair.map((name) => lab.corpus(name).facts.classes.map(({ label }) => label));
  const [fewer, more] = lists.map((labels) => labels.map(classKey)).sort((a, b) => a.length - b.length);
  if (fewer.every((key) => more.includes(key))) return;
  const [first, second] = lists.map((labels) => labels.slice(0, 8).join(', '));
  throw new InputError(
    `${pair[0]} has the classes ${first}, and ${pair[1]} has ${second}. ` +
      'List the spellings of each class under "classes", as in female: [W], or leave some out with "where".',
  );
}

/** The pipeline for the first of these corpora, with the packs that suit them all. */
async function sharedPipeline(
  lab: Lab,
  pipeline: string,
  corpora: readonly string[],
  mixed: boolean,
): Promise<PipelineSpec> {
  const subject = { corpus: corpora[0], pipeline };
  if (!mixed) return lab.pipeline(subject);
  const { registry } = lab.host;
  const request = lab.experiment.pipelines[pipeline];
  const languages = corpora.map((name) => lab.corpus(name).facts.language ?? undefined);
  const specs = await at(['pipelines', pipeline], () =>
    Promise.all(
      languages.map((language) => resolvePipeline({ ...request, language }, { streaming: false }, registry)),
    ),
  );
  const features: string[] = [];
  for (const { id } of specs[0].features) {
    const { language } = await registry.get('packs', id);
    if (
      specs.every(
        (spec) => (!language || language === spec.language) && spec.features.some((step) => step.id === id),
      )
    )
      features.push(id);
  }
  if (features.length === 0)
    throw new InputError(
      `No pack of "${pipeline}" suits ${corpora.join(' and ')}. Add one that is for any language, such as style.`,
    );
  const options = Object.entries(request.options ?? {}).filter(
    ([id]) => features.includes(id) || !registry.packageOf('packs', id),
  );
  return lab.pipeline(subject, undefined, { features, options: Object.fromEntries(options) });
}

export async function planMatrix(
  lab: Lab,
  study: StudyEntry<'matrix'>,
  pipeline: string,
): Promise<Planned<MatrixStudy>> {
  const { protocol } = study;
  const corpora = lab.namesIn(study, 'corpora');
  if (corpora.length < 2) throw new InputError('A matrix needs two corpora or more.');
  for (const pair of pairsOf(corpora)) assertSameClasses(lab, pair);
  const circles = circlesOf(lab);
  const notes = pairsOf(corpora).flatMap((pair) => authorNotes(lab, pair, circles));
  const isMixed = (names: readonly string[]): boolean =>
    new Set(names.map((name) => lab.corpus(name).facts.language)).size > 1;

  async function planCell(train: readonly string[], test: string): Promise<Planned<Transfer>> {
    const names = [...train, test];
    const spec = await sharedPipeline(lab, pipeline, names, isMixed(corpora));
    if (train[0] === test) {
      const within = lab.plan([test], 'score', { protocol, spec });
      return async () => ({ train, test, ...(await within()).measured, sharedTexts: 0 });
    }
    if (isMixed(names)) {
      const packs = spec.features.map(({ id }) => id).join(', ');
      notes.push(
        `${train.join(' + ')} → ${test} crosses languages, and uses only the packs that they share: ${packs}.`,
      );
    }
    const own = names.map((name) => circles.get(name));
    const across = lab.plan(names, 'transfer', {
      spec,
      protocol,
      circles: own.map((circle) => own.indexOf(circle)),
    });
    return async () => ({ train, test, ...(await across()) });
  }

  const cells: Planned<Transfer>[] = [];
  const others: Planned<Transfer>[] = [];
  for (const train of corpora) for (const test of corpora) cells.push(await planCell([train], test));
  for (const test of study.leaveOneOut && corpora.length > 2 ? corpora : [])
    others.push(
      await planCell(
        corpora.filter((name) => name !== test),
        test,
      ),
    );
  return async () => {
    const [matrix, leaveOneOut] = await Promise.all([runAll(cells), runAll(others)]);
    return { study: 'matrix', pipeline, corpora, cells: matrix, leaveOneOut, notes };
  };
}
