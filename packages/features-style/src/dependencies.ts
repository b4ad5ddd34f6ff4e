import { type FeaturePack, InputError, type Sentence, sourceSentences } from '@stylome/core';
import { z } from 'zod';

const options = z.strictObject({
  triples: z.boolean().default(false).describe('Also count each relation with the tags of its two words'),
});

const SUBORDINATE = /^(acl|advcl|ccomp|csubj)(:|$)/;
const SUBJECT = /^[nc]subj(:|$)/;

/** Compound: a second clause, with a subject of its own, stands level with another. Complex: one stands below. */
function sentenceType(words: Sentence): string {
  const complex = words.some(({ relation = '' }) => SUBORDINATE.test(relation));
  const compound = words.some(
    ({ relation = '', head = 0 }) =>
      SUBJECT.test(relation) && /^(conj|parataxis)(:|$)/.test(words[head - 1]?.relation ?? ''),
  );
  if (compound) return complex ? 'compound-complex' : 'compound';
  return complex ? 'complex' : 'simple';
}

export const dependencies: FeaturePack<z.infer<typeof options>> = {
  id: 'dependencies',
  description: 'Dependency relations and sentence types, from CoNLL-U input in any language',
  version: 1,
  options,
  load: ({ triples }) => ({
    extract(passage, sink) {
      const sentences = sourceSentences(passage);
      const parsed = sentences?.filter((words) => words.some(({ relation }) => relation)) ?? [];
      if (parsed.length === 0 && sentences?.length !== 0 && passage.tokens.count > 0) {
        throw new InputError(
          `The pack "dependencies" needs parsed text, and document ${passage.document.id} has no relations. ` +
            'Parse the texts first, for example with UDPipe or Stanza, and give the CoNLL-U files.',
        );
      }
      function add(name: string, start: number, end: number): void {
        sink.addNamed(name, 1);
        if (sink.tracing) sink.trace(start, end);
      }
      for (const words of parsed) {
        add(`sentence:${sentenceType(words)}`, words[0].start, words[words.length - 1].end);
        for (const { relation, head = 0, upos, start, end } of words) {
          if (!relation) continue;
          add(relation, start, end);
          if (triples && words[head - 1]) add(`${words[head - 1].upos} ${relation} ${upos}`, start, end);
        }
      }
    },
  }),
};
