import { InputError } from '@stylome/core';

const LINE = /^([^|]*)\|([^|]*)\|(.*)$/s;

/** @type {import('@stylome/core').Reader} */
const reader = {
  id: '__ID__',
  description: 'Lines of author|gender|text, in files that end in .__ID__',
  accepts: (path) => path.toLowerCase().endsWith('.__ID__'),
  // Files arrive decompressed and decoded, from a folder, an archive or standard input.
  async *read(files) {
    for await (const file of files) {
      const documents = [];
      // For files too large for memory, take file.strings() and yield a batch for each piece.
      for (const [index, line] of (await file.text()).split('\n').entries()) {
        if (line.trim() === '') continue;
        const [, author, gender, text] = LINE.exec(line) ?? [];
        if (text === undefined) {
          throw new InputError(`${file.location}, line ${index + 1}: write the line as author|gender|text.`);
        }
        documents.push({
          id: `${file.path}:${index + 1}`,
          text,
          author: author.trim() || undefined,
          meta: { gender },
        });
      }
      yield { documents };
    }
  },
};

export default {
  name: '__PACKAGE__',
  contract: 1,
  readers: [reader],
  // An invented file, for the conformance checks.
  samples: {
    files: { ['__ID__']: { 'letters.__ID__': 'a1|female|Lovely day.\na2|male|It rains | it pours.\n' } },
  },
};
