import type { Document, Sentence } from '../contracts/document.js';
import type { Annotator, Language, PackContext, Passage } from '../contracts/features.js';
import { InputError } from '../errors.js';
import { applyEdits, type Edit, offsetsAfter, offsetsBefore } from '../text/rewrite.js';
import { Tokens } from '../text/tokens.js';

/** The longest text that is analysed, in UTF-16 code units. */
export const MAX_DOCUMENT_LENGTH = 50_000_000;

export interface PreparedPassage extends Passage {
  /** Each rewrite that led from the document's text to this one. */
  readonly rewrites: readonly (readonly Edit[])[];
}

/** The annotations that came with the document, if any, with offsets moved to the passage's text. */
export function sourceSentences(passage: Passage): readonly Sentence[] | undefined {
  const { document, rewrites = [] } = passage as Passage & Partial<PreparedPassage>;
  const steps = rewrites.filter((edits) => edits.length > 0).map(offsetsAfter);
  if (steps.length === 0) return document.sentences;
  const move = (offset: number): number => steps.reduce((moved, step) => step(moved), offset);
  return document.sentences?.map((words) =>
    words.map((word) => ({ ...word, start: move(word.start), end: move(word.end) })),
  );
}

function ownSentences(passage: Passage): readonly Sentence[] {
  const sentences = sourceSentences(passage);
  if (sentences) return sentences;
  throw new InputError(
    `Document ${passage.document.id} needs tags, and no plugin tags its language. ` +
      'Give CoNLL-U input, or name a language that has a tagger with --language.',
  );
}

export function createPackContext(language: Language | undefined): PackContext {
  let shared: Promise<Annotator> | undefined;
  async function load(): Promise<Annotator> {
    const annotate = (await language?.loadAnnotator?.()) ?? ownSentences;
    let last: { passage: Passage; sentences: readonly Sentence[] } | undefined;
    return (passage) => {
      if (last?.passage !== passage) last = { passage, sentences: annotate(passage) };
      return last.sentences;
    };
  }
  return { language, loadAnnotator: () => (shared ??= load()) };
}

/** Gives a function that normalises, masks and tokenises a document. Each passage outdates the last. */
export async function loadPreparer(
  context: PackContext,
  maskIds: readonly string[] = [],
): Promise<(document: Document) => PreparedPassage> {
  const available = context.language?.masks ?? [];
  const masks = await Promise.all(
    maskIds.map((id) => {
      const mask = available.find((candidate) => candidate.id === id);
      if (mask) return mask.load(context);
      const choices = available.map((candidate) => candidate.id).join(', ') || 'none';
      const language = context.language?.description ?? 'this language';
      throw new InputError(`There is no mask "${id}" for ${language}. Its masks: ${choices}.`);
    }),
  );
  const tokens = new Tokens();
  return (document) => {
    if (document.text.length > MAX_DOCUMENT_LENGTH) {
      throw new InputError(
        `Document ${document.id} has ${document.text.length} characters; the limit is ${MAX_DOCUMENT_LENGTH}. ` +
          'Split it into several documents.',
      );
    }
    const rewrites = [tokens.read(document.text)];
    let passage = { document, text: tokens.text, tokens, rewrites };
    for (const mask of masks) {
      const edits = mask(passage);
      if (edits.length === 0) continue;
      rewrites.push(edits, tokens.read(applyEdits(passage.text, edits)));
      passage = { document, text: tokens.text, tokens, rewrites };
    }
    return passage;
  };
}

/** Maps an offset in a passage to the document's own text. */
export function originalOffsets({ rewrites }: PreparedPassage): (offset: number) => number {
  const steps = rewrites.map(offsetsBefore);
  return (offset) => steps.reduceRight((mapped, step) => step(mapped), offset);
}
