import { InputError } from '@stylome/core';

/** The contents of each `<tag>…</tag>` among the named, in order. Corpus XML is often broken, so nothing else is markup. */
export function* elements(
  xml: string,
  tags: readonly string[],
  location: string,
): Iterable<{ tag: string; content: string }> {
  const opening = new RegExp(`<(${tags.join('|')})(?:\\s[^<>]{0,2000})?>`, 'g');
  for (let match = opening.exec(xml); match; match = opening.exec(xml)) {
    const [whole, tag] = match;
    const start = opening.lastIndex;
    const end = whole.endsWith('/>') ? start : xml.indexOf(`</${tag}>`, start);
    if (end < 0)
      throw new InputError(
        `${location} ends inside a <${tag}>, so it is cut short. Copy or download it again.`,
      );
    yield { tag, content: xml.slice(start, end) };
    opening.lastIndex = end;
  }
}

export async function loadEntityDecoder(): Promise<(text: string) => string> {
  return (await import('entities/decode')).decodeHTMLStrict;
}
