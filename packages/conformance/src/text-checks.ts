import { type Document, messageOf } from '@stylome/core';
import { type Checks, ensureSame, type Setting } from './check.js';
import { ensureLinear } from './growth.js';
import { longTexts, ODD_TEXTS, PLAIN_TEXTS } from './texts.js';

/** A pack, an annotator or a mask: something that is loaded, and then turns each document into data. */
export interface TextSubject<Output> {
  readonly documentOf: (text: string) => Document;
  load(): Promise<(document: Document) => Output>;
}

export function plainTexts({ samples }: Setting): string[] {
  return [...(samples.texts ?? []), ...PLAIN_TEXTS];
}

/** Loads the subject afresh and gives each text to it, and then its output to `inspect`. Errors name the text. */
export async function outputsOf<Output>(
  subject: TextSubject<Output>,
  texts: readonly string[],
  inspect?: (output: Output, text: string) => void,
): Promise<Output[]> {
  const run = await subject.load();
  return texts.map((text) => {
    try {
      const output = structuredClone(run(subject.documentOf(text)));
      inspect?.(output, text);
      return output;
    } catch (error) {
      throw new Error(`On the text ${JSON.stringify(text.slice(0, 40))}: ${messageOf(error)}`);
    }
  });
}

export function textChecks<Output>(subject: TextSubject<Output>, setting: Setting): Checks {
  const texts = plainTexts(setting);
  return {
    async determinism() {
      ensureSame(await outputsOf(subject, texts), await outputsOf(subject, texts), 'A second run differs');
    },
    async 'document order'() {
      const forward = await outputsOf(subject, texts);
      const thereAndBack = await outputsOf(subject, [...texts.toReversed(), ...texts]);
      ensureSame(
        [...forward.toReversed(), ...forward],
        thereAndBack,
        'Its output depends on earlier documents',
      );
    },
    async 'odd text'() {
      await outputsOf(subject, ODD_TEXTS);
    },
    async 'line ends and composed letters'() {
      const variants = texts.map((text) => text.replace(/\r?\n/g, '\r\n').normalize('NFD'));
      ensureSame(
        await outputsOf(subject, texts),
        await outputsOf(subject, variants),
        'CRLF or decomposed letters change its output. Read passage.text, not document.text',
      );
    },
    async 'linear time'() {
      const run = await subject.load();
      for (const [name, make] of Object.entries(longTexts(texts.join('\n')))) {
        await ensureLinear(`a text (${name})`, (size, variant) => {
          const document = subject.documentOf(make(size, variant));
          return () => run(document);
        });
      }
    },
  };
}
