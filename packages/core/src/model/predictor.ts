import type { Document } from '../contracts/document.js';
import type { Plugin } from '../contracts/plugin.js';
import { asDocuments, type DocumentInput } from '../documents.js';
import { Registry } from '../registry.js';
import { explain } from './explain.js';
import type { Model } from './model.js';
import { type LivePipeline, restorePipeline, scoreExtracted } from './restore.js';
import {
  countFirstWords,
  type DetectLanguage,
  excerptOf,
  Screen,
  screenLanguages,
  UNKNOWN_WORDS,
} from './screen.js';
import { type Prediction, type ScoredDocument, verdict } from './verdict.js';

export interface PredictOptions {
  /** Abstain when the likeliest class has a lower probability. */
  readonly minConfidence?: number;
  /** List this many of the features that moved each score. */
  readonly explain?: number;
}

interface Measured extends Pick<ScoredDocument, 'scores' | 'words'> {
  readonly excerpt: string;
  readonly nothingKnown: boolean;
}

// Extracting many documents and then scoring them keeps each step's tables in the processor's cache.
const GROUP_SIZE = 256;

export class Predictor {
  readonly model: Model;
  private readonly pipeline: LivePipeline;
  private readonly screen: Screen;
  private readonly detectLanguage: DetectLanguage | undefined;

  constructor(model: Model, pipeline: LivePipeline, detectLanguage?: DetectLanguage) {
    this.model = model;
    this.pipeline = pipeline;
    this.screen = new Screen(model.profile);
    this.detectLanguage = detectLanguage;
  }

  async predict(
    inputs: Iterable<DocumentInput> | DocumentInput,
    options: PredictOptions = {},
  ): Promise<Prediction[]> {
    const scored = await this.score(asDocuments(inputs), options);
    return scored.map((document) => verdict(this.model, document, options.minConfidence));
  }

  async score(documents: readonly Document[], options: PredictOptions = {}): Promise<ScoredDocument[]> {
    const results: ScoredDocument[] = [];
    for (let start = 0; start < documents.length; start += GROUP_SIZE) {
      const group = documents.slice(start, start + GROUP_SIZE);
      for (const [at, { scores, words, excerpt, nothingKnown }] of this.measure(group).entries()) {
        const { id, author } = group[at];
        const { abstention = nothingKnown ? UNKNOWN_WORDS : undefined, unfamiliar } = this.screen.check(
          excerpt,
          words,
        );
        const explanation =
          options.explain && !abstention
            ? explain(this.model, this.pipeline, group[at], options.explain)
            : undefined;
        results.push({
          id,
          author: author?.trim() || undefined,
          scores,
          words,
          abstention,
          unfamiliar,
          explanation,
        });
      }
    }
    return screenLanguages(results, this.model.spec.language, this.detectLanguage);
  }

  private measure(documents: readonly Document[]): Measured[] {
    const texts: Pick<Measured, 'words' | 'excerpt'>[] = [];
    const rows = this.pipeline.extractor.extract(documents, ({ text, tokens }) => {
      texts.push({ words: countFirstWords(tokens), excerpt: excerptOf(text) });
    });
    return texts.map(({ words, excerpt }, row) => {
      const { scores, nothingKnown } = scoreExtracted(this.pipeline, rows, row, this.model.classes.length);
      return { scores, words, excerpt, nothingKnown };
    });
  }
}

/** Without `detectLanguage`, a text in another language is refused as one of unknown words. */
export async function createPredictor(
  model: Model,
  plugins: Registry | readonly Plugin[],
  detectLanguage?: DetectLanguage,
): Promise<Predictor> {
  const registry = 'packageOf' in plugins ? plugins : new Registry(plugins);
  return new Predictor(model, await restorePipeline(model, registry), detectLanguage);
}
