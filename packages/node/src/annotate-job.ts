import {
  type Batch,
  createPackContext,
  InputError,
  languageName,
  loadPreparer,
  type PackContext,
  type Registry,
  type Sentence,
} from '@stylome/core';
import { parseBatch } from '@stylome/corpus';
import { languageOf, namedLanguage } from './language.js';
import type { Runtime } from './runtime.js';
import { mapBatches, openSource, type Source, type SourceHooks, sampleBatches } from './source.js';
import type { Task } from './task.js';
import { lastLoaded } from './tasks.js';

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

function conllu(sentence: Sentence, text: string, id: string): string {
  const lines = sentence.map(({ end, form, lemma, upos, morphology, head, relation }, index) => {
    const features = Object.entries(morphology).map(([name, value]) => `${name}=${value}`);
    features.sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
    const misc = /\S/.test(text[end] ?? ' ') || sentence[index + 1]?.start < end ? 'SpaceAfter=No' : '_';
    return `${index + 1}\t${oneLine(form)}\t${oneLine(lemma) || '_'}\t${upos}\t_\t${features.join('|') || '_'}\t${head ?? '_'}\t${relation ?? '_'}\t_\t${misc}\n`;
  });
  const whole = oneLine(text.slice(sentence[0].start, sentence[sentence.length - 1].end));
  return `# sent_id = ${id}\n# text = ${whole}\n${lines.join('')}\n`;
}

const contexts = lastLoaded<PackContext>();

function contextFor(language: string, registry: Registry): Promise<PackContext> {
  return contexts(registry, language, async () =>
    createPackContext(await registry.find('languages', language)),
  );
}

export const annotateTask: Task<{ batch: Batch; language: string; masks?: readonly string[] }, string> = {
  module: import.meta.url,
  name: 'annotateTask',
  async run({ batch, language, masks }, registry) {
    const context = await contextFor(language, registry);
    const [{ documents }, annotate, toPassage] = await Promise.all([
      parseBatch(batch, registry),
      context.loadAnnotator(),
      loadPreparer(context, masks),
    ]);
    const blocks = documents.flatMap((document) => {
      // The point is to show the tagger's own work, so tags that came with the input are set aside.
      const passage = toPassage({ ...document, sentences: undefined });
      const id = oneLine(document.id);
      const sentences = annotate(passage).filter((sentence) => sentence.length > 0);
      return sentences.map(
        (sentence, index) =>
          (index === 0 ? `# newdoc id = ${id}\n` : '') + conllu(sentence, passage.text, `${id}-${index + 1}`),
      );
    });
    return blocks.join('');
  },
};

/** The source as CoNLL-U, in pieces. */
export async function* annotateSource(
  runtime: Runtime,
  source: Source,
  job: { readonly language?: string; readonly masks?: readonly string[] },
  hooks?: SourceHooks,
): AsyncIterable<string> {
  const named = job.language && namedLanguage(job.language, runtime.registry);
  const { documents, excerpts, batches } = await sampleBatches(runtime, openSource(runtime, source, hooks));
  const language = named || (await languageOf(documents, excerpts, runtime.registry));
  if (!language) throw new InputError('The language could not be detected. Name it, as in --language ru.');
  if (!(await contextFor(language, runtime.registry)).language?.loadAnnotator) {
    throw new InputError(
      `No plugin tags ${languageName(language)}. Name another language with --language, or add a plugin with --plugin.`,
    );
  }
  yield* mapBatches(runtime, batches, annotateTask, { language, masks: job.masks });
}
