import model from 'wink-eng-lite-web-model';
import winkNLP, { type ItsFunction, type WinkMethods } from 'wink-nlp';

export interface Tagged {
  readonly values: readonly string[];
  readonly tags: readonly string[];
  readonly lemmas: readonly string[];
}

/** An instance remembers every new word, so it is replaced after this many tokens. */
const TOKENS_PER_INSTANCE = 1_000_000;

// Each call of metaCER() serialises its last result again, until the string is too long for V8.
const metaCER: unknown = (model.metaCER as () => unknown)();
const reusableModel = { ...model, metaCER: () => metaCER };

let nlp: WinkMethods | undefined;
let tokensRead = 0;

/** Tags words that have spaces between them. A fused word, such as "gonna", comes back as its parts. */
export function tag(words: string): Tagged {
  if (!nlp || tokensRead > TOKENS_PER_INSTANCE) {
    nlp = winkNLP(reusableModel, ['pos']);
    tokensRead = 0;
  }
  const tokens = nlp.readDoc(words).tokens();
  tokensRead += tokens.length();
  const its = nlp.its as unknown as Record<'pos' | 'lemma', ItsFunction<string>>;
  return { values: tokens.out(), tags: tokens.out(its.pos), lemmas: tokens.out(its.lemma) };
}
