/** One word of a sentence, in the terms of Universal Dependencies. */
export interface AnnotatedWord {
  /** Offsets in the annotated text. The parts of a contraction may share them. */
  readonly start: number;
  readonly end: number;
  readonly form: string;
  readonly lemma: string;
  readonly upos: string;
  /** For example `{ Gender: 'Fem', Tense: 'Past' }`. */
  readonly morphology: Readonly<Record<string, string>>;
  /** The head's place in the sentence, from 1; 0 for the root. */
  readonly head?: number;
  readonly relation?: string;
}

export type Sentence = readonly AnnotatedWord[];

export interface Document {
  readonly id: string;
  readonly text: string;
  /** Never blank: an unknown author is left out. */
  readonly author?: string;
  /** Milliseconds since 1970, UTC. */
  readonly time?: number;
  readonly language?: string;
  /** Annotations that came with the source, as in CoNLL-U. */
  readonly sentences?: readonly Sentence[];
  /** The source's other fields. Any of them can be the label. */
  readonly meta?: Readonly<Record<string, unknown>>;
}
