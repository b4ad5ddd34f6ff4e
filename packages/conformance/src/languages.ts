import {
  createPackContext,
  type Language,
  loadPreparer,
  type PackContext,
  type Passage,
  tokenise,
} from '@stylome/core';
import { type Checks, ensure, type Setting } from './check.js';
import { ensureSpan } from './packs.js';
import { outputsOf, plainTexts, type TextSubject, textChecks } from './text-checks.js';
import { ODD_TEXTS, parsedDocument, plainDocument } from './texts.js';

const UPOS = /^(ADJ|ADP|ADV|AUX|CCONJ|DET|INTJ|NOUN|NUM|PART|PRON|PROPN|PUNCT|SCONJ|SYM|VERB|X)$/;

/** The text checks and one of `inspect`, for a part of a language, with its name before theirs. */
function partChecks<Output>(
  part: string,
  language: Language,
  setting: Setting,
  load: (context: PackContext) => Promise<(passage: Passage) => Output>,
  inspect: (output: Output, length: number) => void,
): Checks {
  const subject: TextSubject<Output> = {
    documentOf: language.loadAnnotator ? plainDocument : parsedDocument,
    async load() {
      const context = createPackContext(language);
      const [prepare, run] = await Promise.all([loadPreparer(context), load(context)]);
      return (document) => run(prepare(document));
    },
  };
  const checks: Checks = {
    ...textChecks(subject, setting),
    async 'valid output'() {
      const texts = [...plainTexts(setting), ...ODD_TEXTS];
      await outputsOf(subject, texts, (output, text) => inspect(output, tokenise(text).text.length));
    },
  };
  return Object.fromEntries(Object.entries(checks).map(([name, check]) => [`${part}: ${name}`, check]));
}

function annotatorChecks(language: Language, setting: Setting): Checks {
  return partChecks(
    'annotator',
    language,
    setting,
    (context) => context.loadAnnotator(),
    (sentences, length) => {
      ensure(
        sentences.every((words) => words.length > 0),
        'A sentence has no words',
      );
      let previous = 0;
      for (const { start, end, form, lemma, upos, morphology } of sentences.flat()) {
        ensureSpan([start, end], length, `"${form}"`);
        ensure(start >= previous, `"${form}" comes before the word that it follows`);
        ensure(UPOS.test(upos), `"${form}" has the tag "${upos}", which Universal Dependencies lacks`);
        ensure(typeof lemma === 'string' && morphology, `"${form}" needs a lemma and a morphology object`);
        previous = start;
      }
    },
  );
}

export function languageChecks(language: Language, setting: Setting): Checks {
  const masks = (language.masks ?? []).map((mask) =>
    partChecks(
      `mask ${mask.id}`,
      language,
      setting,
      (context) => mask.load(context),
      (edits, length) => {
        edits.forEach(({ start, end }, index) => {
          ensureSpan([start, end], length, 'An edit');
          ensure(index === 0 || start >= edits[index - 1].end, 'Its edits overlap or are out of order');
        });
      },
    ),
  );
  const own: Checks = {
    'word lists'() {
      const { functionWords, emotionWords = {}, abbreviations } = language;
      for (const [name, words] of [functionWords, emotionWords, { abbreviations }].flatMap(Object.entries)) {
        ensure(
          Array.isArray(words) && words.every((word) => typeof word === 'string' && word.trim() !== ''),
          `The list "${name}" must be an array of words`,
        );
      }
    },
    async packs() {
      for (const id of language.packs) {
        const { language: code = language.id } = await setting.registry.get('packs', id);
        ensure(code === language.id, `Its pack "${id}" is for the language "${code}"`);
      }
    },
  };
  return Object.assign({}, own, language.loadAnnotator && annotatorChecks(language, setting), ...masks);
}
