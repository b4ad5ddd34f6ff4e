import { TokenKind, type Tokens } from '@stylome/core';
import { Lexicon } from '@stylome/features-style';
import {
  ARTICLES,
  FALSE_FRIENDS,
  IRREGULAR,
  LINKING_VERBS,
  MODIFIERS,
  REGULAR,
  SELF_PRONOUNS,
} from './agreement-words.js';

export type Gender = 'feminine' | 'masculine';

/** A word that agrees with the first person. */
export interface Agreement {
  readonly token: number;
  /** Undefined where the word may be an adverb, as "solo" is in "estoy solo mirando". */
  readonly gender: Gender | undefined;
  /** One spelling for both genders. */
  readonly neutral: string;
}

type Inflection = Omit<Agreement, 'token'>;

const PRODUCTIVE = /^.{2,}(ad|[ií]d|os|iv)[oa]$/;
const INVARIABLE = /(e|z|l|ista|joven)$/;
const JOINERS = new Set(['y', 'e', 'ni', 'o', 'pero', ',']);
const AFTER_ALONE = /^(y|e|pero|en|con|ante|desde|porque|aquí|ahora|hoy)$/;
const MASCULINE_NOUNS = new Set(IRREGULAR.values());
/** How many words after its verb an adjective may stand. */
const REACH = 12;

function listedInflection(form: string): Inflection | undefined {
  const masculine = IRREGULAR.get(form) ?? (MASCULINE_NOUNS.has(form) ? form : form.replace(/a$/, 'o'));
  if (!REGULAR.has(masculine) && !MASCULINE_NOUNS.has(masculine)) return undefined;
  return inflection(form, masculine);
}

function inflection(form: string, masculine = `${form.slice(0, -1)}o`): Inflection {
  return { gender: form === masculine ? 'masculine' : 'feminine', neutral: masculine.replace(/o?$/, 'x') };
}

function formAt(tokens: Tokens, index: number): string {
  return index < tokens.count ? tokens.form(index) : '';
}

function agreementAt(tokens: Tokens, token: number, found: Inflection): Agreement {
  const mayBeAdverb =
    tokens.form(token) === 'solo' &&
    token + 1 < tokens.count &&
    tokens.kinds[token + 1] <= TokenKind.number &&
    !AFTER_ALONE.test(tokens.form(token + 1));
  return { token, neutral: found.neutral, gender: mayBeAdverb ? undefined : found.gender };
}

/** The adjectives and nouns that follow a linking verb: "muy cansada y algo aburrida", "una mujer alta". */
function predicatesFrom(tokens: Tokens, first: number): Agreement[] {
  const found: Agreement[] = [];
  let article: number | undefined;
  let gender: Gender | undefined;
  for (let index = first; index < Math.min(tokens.count, first + REACH); index++) {
    const form = tokens.form(index);
    const next = formAt(tokens, index + 1);
    if (MODIFIERS.has(form) || form.endsWith('mente') || (form === 'un' && next === 'poco')) continue;
    if (gender && JOINERS.has(form)) continue;
    if (!gender && article === undefined && ARTICLES.has(form)) {
      article = index;
      continue;
    }
    // After an article, a word in -ada or -ido is mostly a noun with a gender of its own: "una monada".
    const isProductive = article === undefined && PRODUCTIVE.test(form) && !FALSE_FRIENDS.has(form);
    const inflected = listedInflection(form) ?? (isProductive ? inflection(form) : undefined);
    if (!inflected && article === undefined && INVARIABLE.test(form) && /^(y|pero)$/.test(next)) {
      index++;
      continue;
    }
    // "Estoy cansada, querido" turns to someone else.
    if (!inflected || (gender && inflected.gender !== gender)) break;
    if (article !== undefined) {
      found.push({
        token: article,
        gender: undefined,
        neutral: tokens.form(article)[0] === 'u' ? 'unx' : 'lx',
      });
    }
    found.push(agreementAt(tokens, index, inflected));
    gender = inflected.gender;
    article = undefined;
  }
  return found;
}

/** Gives a function that finds each word that agrees with "yo", in order, in speech too. */
export function createAgreementFinder(): (tokens: Tokens) => Agreement[] {
  const cues = new Lexicon({ verb: LINKING_VERBS, pronoun: SELF_PRONOUNS });
  return (tokens) => {
    const found: Agreement[] = [];
    cues.match(tokens, ([cue], first, end) => {
      if (first <= (found.at(-1)?.token ?? -1)) return;
      if (cues.categories[cue] === 'verb') found.push(...predicatesFrom(tokens, end));
      else if (/^(mism|sol)[oa]$/.test(formAt(tokens, end))) {
        found.push(agreementAt(tokens, end, inflection(tokens.form(end))));
      }
    });
    return found;
  };
}
