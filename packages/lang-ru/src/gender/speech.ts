type Span = [start: number, end: number];

const QUOTE_OR_PARAGRAPH = /[«»„“”"]|\n[ \t]*\n/g;
/** A dash that opens a line or follows a mark, a line end, or a line quoted with `>`. */
const DASH_OR_LINE = /^[ \t]*>.*|(?:^[ \t]*|(?<=[.,!?…:][ \t]{0,3}))(?:[—–―]|--?)[ \t]*|\n/gm;
const REPORTED =
  /: (?<=(?:(?:сказал|говорил|спросил|ответил|написал|заявил|крикнул)а?|говорит|пишет|спрашивает|отвечает)(?: мне| нам)?: )[^.!?\n]*/g;
/** A longer text in one pair of quotes was pasted that way, and is the writer's own. */
const LONGEST_WHOLE_QUOTE = 200;

function quotations(text: string): Span[] {
  const spans: Span[] = [];
  let openings: number[] = [];
  for (const { 0: mark, index } of text.matchAll(QUOTE_OR_PARAGRAPH)) {
    // A quote that is never closed hides nothing.
    if (mark[0] === '\n') openings = openings.filter((at) => text[at] === '«').slice(-2);
    else if (
      mark === '«' ||
      mark === '„' ||
      (mark !== '»' && /^[\s(:«"—-]?$/.test(text.charAt(index - 1)) && /\S/.test(text.charAt(index + 1)))
    ) {
      openings.push(index);
    } else if (openings.length > 0) spans.push([openings.pop() as number, index]);
  }
  const whole = Math.max(LONGEST_WHOLE_QUOTE, text.trim().length - 3);
  return spans.filter(([start, end]) => end - start < whole);
}

/** In "— Я устала, — сказал я. — Пойдём." each dash after a mark passes from speaker to narrator or back. */
function dialogue(text: string): Span[] {
  const spans: Span[] = [];
  let speechStart = -1;
  let inDialogue = false;
  for (const { 0: match, index } of text.matchAll(DASH_OR_LINE)) {
    const end = index + match.length;
    const opensSentence = /[\p{Lu}.…]/u.test(text.charAt(end));
    if (match.includes('>')) spans.push([index, end]);
    else if (speechStart >= 0) {
      // With its line ends lost, a dialogue goes from one speaker straight to the next.
      if (match !== '\n' && opensSentence) continue;
      spans.push([speechStart, index]);
      speechStart = -1;
    } else if (
      match !== '\n' &&
      (inDialogue || (opensSentence && !text.slice(Math.max(0, index - 2), index).includes(',')))
    ) {
      speechStart = index;
      inDialogue = true;
    }
    if (match === '\n') inDialogue = false;
  }
  if (speechStart >= 0) spans.push([speechStart, text.length]);
  return spans;
}

/** A 1 at each offset that is someone's quoted words. */
export function findSpeech(text: string): Uint8Array {
  const speech = new Uint8Array(text.length);
  const reported = [...text.matchAll(REPORTED)].map(
    ({ 0: match, index }): Span => [index, index + match.length],
  );
  const spans = [...quotations(text), ...dialogue(text), ...reported].sort(([one], [other]) => one - other);
  let filled = 0;
  for (const [start, end] of spans) {
    speech.fill(1, Math.max(start, filled), end);
    filled = Math.max(filled, end);
  }
  return speech;
}
