import { classKey, type Document, fieldOf, labelKey, type Sentence, withStandIn } from '@stylome/core';
import { countDrop, type Dropped, inBatches, type Step } from '../batches.js';
import { LIMITS, tooLarge } from '../limits.js';
import { firstAppearance, sortedBy } from './order.js';

const BETWEEN_TEXTS = '\n\n';

function shifted(sentences: readonly Sentence[], by: number): Sentence[] {
  return sentences.map((words) =>
    words.map((word) => ({ ...word, start: word.start + by, end: word.end + by })),
  );
}

/** One author's texts as one, with the fields on which they all agree. */
function merge(documents: readonly Document[]): Document {
  const [first] = documents;
  if (!first.author) return first;
  const agrees = (name: string): boolean =>
    new Set(documents.map((one) => classKey(fieldOf(one, name) ?? ''))).size === 1;
  let offset = 0;
  const sentences = documents.flatMap(({ text, sentences = [] }) => {
    const start = offset;
    offset += text.length + BETWEEN_TEXTS.length;
    return shifted(sentences, start);
  });
  return {
    id: first.author,
    author: first.author,
    text: documents.map(({ text }) => text).join(BETWEEN_TEXTS),
    time: first.time,
    language: agrees('language') ? first.language : undefined,
    sentences: documents.every((one) => one.sentences) ? sentences : undefined,
    meta: Object.fromEntries(Object.entries(first.meta ?? {}).filter(([name]) => agrees(name))),
  };
}

/** An author with two labels gives two documents, so that the conflict stays visible. */
export function joinAuthors(label: string | undefined): Step {
  const groupOf = (document: Document): string | undefined =>
    document.author && `${labelKey(document.author)}\0${classKey((label && fieldOf(document, label)) ?? '')}`;
  async function* merged(sorted: AsyncIterable<Document>): AsyncIterable<Document> {
    let group: Document[] = [];
    let size = 0;
    for await (const document of sorted) {
      if (group.length > 0 && (!document.author || groupOf(document) !== groupOf(group[0]))) {
        yield merge(group);
        group = [];
        size = 0;
      }
      group.push(document);
      size += document.text.length;
      if (size > LIMITS.document)
        throw tooLarge(`The joined text of ${document.author}`, LIMITS.document, 'Leave out --join-authors.');
    }
    if (group.length > 0) yield merge(group);
  }
  return (batches) => {
    const dropped: Dropped = {};
    return inBatches(merged(sortedBy(batches, firstAppearance(groupOf), dropped)), dropped);
  };
}

/** Where each passage starts, and the words in the last. Annotated text is cut between sentences only. */
function passageStarts({ text, sentences }: Document, words: number): { starts: number[]; last: number } {
  const allowed = sentences && new Set(sentences.map((sentence) => sentence[0]?.start));
  const starts = [0];
  let last = 0;
  for (const { index } of text.matchAll(/\S+/g)) {
    if (last >= words && (!allowed || allowed.has(index))) {
      starts.push(index);
      last = 0;
    }
    last++;
  }
  return { starts, last };
}

export function cutPassages(words: number, keepAll: boolean): Step {
  function cut(document: Document, dropped: Dropped): Document[] {
    const { starts, last } = passageStarts(document, words);
    if (starts.length === 1) return [document];
    const { text, sentences } = document;
    const work = withStandIn(document);
    let next = 0;
    const passages = starts.map((start, place): Document => {
      const end = starts[place + 1] ?? text.length;
      const from = next;
      while (sentences && next < sentences.length && (sentences[next][0]?.start ?? 0) < end) next++;
      return {
        ...work,
        id: `${document.id}#${place + 1}`,
        text: text.slice(start, end).trimEnd(),
        sentences: sentences && shifted(sentences.slice(from, next), -start),
      };
    });
    if (keepAll || last * 2 >= words) return passages;
    countDrop(dropped, 'last passage under half the length');
    return passages.slice(0, -1);
  }
  return async function* (batches) {
    for await (const batch of batches) {
      const dropped = { ...batch.dropped };
      yield* inBatches(
        batch.documents.flatMap((document) => cut(document, dropped)),
        dropped,
      );
    }
  };
}
