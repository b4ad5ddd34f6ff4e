import type { ScoredDocument } from '@stylome/core';

type Remarks = Pick<ScoredDocument, 'abstention' | 'unfamiliar' | 'explanation'>;

/** Scored documents by column. Posting an object for each short text would take longer than scoring it. */
export interface PackedScores {
  readonly ids: readonly string[];
  readonly authors: readonly (string | undefined)[];
  /** Equally many for each document. */
  readonly scores: Float64Array;
  readonly words: Uint8Array;
  /** By row, for the few that have any. */
  readonly remarks: ReadonlyMap<number, Remarks>;
}

export function packScores(documents: readonly ScoredDocument[]): PackedScores {
  const width = documents[0]?.scores.length ?? 0;
  const scores = new Float64Array(documents.length * width);
  const words = new Uint8Array(documents.length);
  const remarks = new Map<number, Remarks>();
  for (const [row, document] of documents.entries()) {
    const { abstention, unfamiliar, explanation } = document;
    for (let output = 0; output < width; output++) scores[row * width + output] = document.scores[output];
    words[row] = document.words;
    if (abstention || unfamiliar || explanation) remarks.set(row, { abstention, unfamiliar, explanation });
  }
  return {
    ids: documents.map(({ id }) => id),
    authors: documents.map(({ author }) => author),
    scores,
    words,
    remarks,
  };
}

export function unpackScores({ ids, authors, scores, words, remarks }: PackedScores): ScoredDocument[] {
  const width = scores.length / ids.length;
  return ids.map((id, row) => {
    const own: number[] = [];
    for (let output = 0; output < width; output++) own.push(scores[row * width + output]);
    const { abstention, unfamiliar, explanation } = remarks.get(row) ?? {};
    return { id, author: authors[row], scores: own, words: words[row], abstention, unfamiliar, explanation };
  });
}
