import { createHash } from 'node:crypto';
import { addDrops, type Document, type DocumentBatch, labelKey } from '@stylome/core';
import { countDrop, type Dropped } from '../batches.js';
import { Spool } from '../spool.js';
import { sortedPlaces } from '../steps/order.js';
import { countWords } from '../words.js';
import { ownerAddresses, type Sender } from './mailboxes.js';
import type { ParsedMessage } from './parse.js';

export interface Preparation {
  readonly sentOnly: boolean;
  readonly ownerOnly: boolean;
  readonly dropDuplicates: boolean;
  readonly minWords: number;
  readonly maxWords: number;
  readonly sortByTime: boolean;
}

export const NOT_SENT = 'not in a sent folder';

/** One sender's mail in one mailbox. Whether it is kept, and as whose, shows only at the end. */
interface Source extends Sender {
  readonly mailbox: string | undefined;
  /** The mailbox or, if that has no name, as in Gmail's export, its mbox. */
  readonly home: string | undefined;
  readonly unfit: Dropped;
  author?: string;
  dropReason?: string;
}

function sourceOf(
  { id, meta: { mailbox, file, from, fromName } }: ParsedMessage,
  sources: Map<string, Source>,
): Source {
  const home = mailbox === '' && id.includes(':') ? `\0${file}` : mailbox;
  const key = `${home}\0${from}`;
  const source = sources.getOrInsertComputed(key, () => ({
    mailbox,
    home,
    address: from,
    names: new Set(),
    mails: 0,
    unfit: {},
  }));
  source.mails++;
  if (fromName) source.names.add(labelKey(fromName));
  return source;
}

/** With no sent folder anywhere, as in a mailing list, every mail is its sender's. */
function settleAuthors(sources: readonly Source[], { sentOnly, ownerOnly }: Preparation): void {
  const mailboxes = new Map<string, Source[]>();
  for (const source of sources) {
    source.author = source.address || undefined;
    if (source.home !== undefined) mailboxes.getOrInsert(source.home, []).push(source);
  }
  for (const senders of mailboxes.values()) {
    const [{ mailbox = '' }] = senders;
    const owner = ownerAddresses(mailbox, senders);
    for (const source of senders) {
      if (owner.includes(source.address)) source.author = mailbox || owner[0] || undefined;
      else if (ownerOnly) source.dropReason = "not written by the mailbox's owner";
    }
  }
  const authors = new Map([...mailboxes.values()].flat().map(({ address, author }) => [address, author]));
  for (const source of sources.filter(({ mailbox }) => mailbox === undefined)) {
    if (sentOnly && mailboxes.size > 0) source.dropReason = NOT_SENT;
    source.author = authors.get(source.address) ?? source.author;
  }
}

function lengthFault(text: string, { minWords, maxWords }: Preparation): string | undefined {
  const words = countWords(text);
  if (words < minWords) return words === 0 ? 'no text of its own' : `under ${minWords} words`;
  return words > maxWords ? `over ${maxWords} words` : undefined;
}

/** 52 bits: among a million mails, the odds of any two colliding are 1 in 9,000. Copies differ in wrapping. */
function fingerprint({ author, text }: Document): number {
  const digest = createHash('sha1')
    .update(`${author}\0${text.replace(/\s+/g, '')}`)
    .digest('hex');
  return Number.parseInt(digest.slice(0, 13), 16);
}

/** The preparation of Deitrick et al. (2012). Texts wait on disk, so memory grows by a few numbers a mail. */
export async function* prepared(
  batches: AsyncIterable<DocumentBatch>,
  preparation: Preparation,
  dropped: Dropped,
): AsyncIterable<Document> {
  const spool = new Spool();
  try {
    const sources = new Map<string, Source>();
    const origins: Source[] = [];
    const keys: number[] = [];
    for await (const batch of batches) {
      addDrops(dropped, batch.dropped);
      for (const mail of batch.documents as ParsedMessage[]) {
        const source = sourceOf(mail, sources);
        const fault = lengthFault(mail.text, preparation);
        if (fault) {
          countDrop(source.unfit, fault);
          continue;
        }
        spool.add(mail);
        origins.push(source);
        keys.push(preparation.sortByTime ? (mail.time ?? Number.MAX_VALUE) : 0);
      }
    }
    settleAuthors([...sources.values()], preparation);
    for (const { dropReason, mails, unfit } of sources.values()) {
      addDrops(dropped, dropReason ? { [dropReason]: mails } : unfit);
    }
    const seen = new Set<number>();
    for (const place of sortedPlaces(keys)) {
      const { author, dropReason } = origins[place];
      if (dropReason) continue;
      const document = { ...spool.get(place), author };
      const before = seen.size;
      if (preparation.dropDuplicates && seen.add(fingerprint(document)).size === before)
        countDrop(dropped, 'duplicate');
      else yield document;
    }
  } finally {
    spool.close();
  }
}
