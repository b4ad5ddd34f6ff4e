import type { RawBatch, Reader, SourceFile } from '@stylome/core';
import { z } from 'zod';
import { BATCH_BYTES, countDrop, type Dropped, inBatches } from '../batches.js';
import { sentMailbox } from '../mail/mailboxes.js';
import { isMbox, type Message, messagesIn } from '../mail/messages.js';
import { type MailPayload, parseMail } from '../mail/parse.js';
import { NOT_SENT, prepared } from '../mail/prepare.js';

const options = z.strictObject({
  sentOnly: z.boolean().default(true).describe('Read only the sent folders, if there are any'),
  ownerOnly: z.boolean().default(true).describe('Leave out mail that someone else sent from a mailbox'),
  stripQuotes: z.boolean().default(true).describe('Remove quoted and forwarded messages'),
  dropDuplicates: z.boolean().default(true).describe("Keep one of an author's mails with the same text"),
  minWords: z.int().min(0).default(50).describe('Leave out shorter mails'),
  maxWords: z.int().min(1).default(1000).describe('Leave out longer mails'),
  sortByTime: z.boolean().default(true).describe('Sort by the time of sending'),
});

type Options = z.infer<typeof options>;

const BATCH_MAILS = 250;
const EVERYTHING = {
  sentOnly: false,
  ownerOnly: false,
  dropDuplicates: false,
  minWords: 0,
  maxWords: Infinity,
  sortByTime: false,
};
const HEADER_LINE = /^(?:[!-9;-~]+:|[ \t])/;
const TECHNICAL_HEADER = /^(?:message-id|received|return-path|mime-version|delivered-to|content-type):/im;

/** A letter or a dialogue may start with "Name:" too, so mail must show headers that people do not type. */
function opensWithHeaders(opening: string): boolean {
  const [block] = opening.replace(/\r\n?/g, '\n').split('\n\n', 1);
  const isMail = TECHNICAL_HEADER.test(block) || (/^from:.*@/im.test(block) && /^date:/im.test(block));
  return isMail && block.split('\n', 2).every((line) => HEADER_LINE.test(line));
}

async function* rawBatches(
  files: AsyncIterable<SourceFile>,
  { sentOnly, stripQuotes }: Options,
  keepAll: boolean,
  dropped: Dropped,
): AsyncIterable<RawBatch> {
  let messages: Message[] = [];
  let byteLength = 0;
  let sentSeen = false;
  function flush(): RawBatch {
    // A small Buffer is a view of a shared one, all of which would be copied to the worker.
    const own = messages.map((message) => ({ ...message, bytes: new Uint8Array(message.bytes) }));
    const payload: MailPayload = { messages: own, stripQuotes, keepAll };
    [messages, byteLength] = [[], 0];
    return { reader: 'mail', payload };
  }
  for await (const file of files) {
    const sent = sentMailbox(file) !== undefined;
    sentSeen ||= sent;
    const unwanted = sentOnly && sentSeen && !sent && !/^x-gmail-labels:/im.test(file.opening);
    for await (const message of messagesIn(file)) {
      if (unwanted) {
        countDrop(dropped, NOT_SENT);
        continue;
      }
      byteLength += message.bytes.length;
      if (messages.push(message) === BATCH_MAILS || byteLength >= BATCH_BYTES) yield flush();
    }
  }
  if (messages.length > 0) yield flush();
}

export const mail: Reader<Options> = {
  id: 'mail',
  description: "Maildir trees, mbox and .eml: each writer's own words in their sent mail",
  options,
  accepts: (path, opening) => /\.(eml|mbox)$/i.test(path) || isMbox(opening) || opensWithHeaders(opening),
  read(files, given, context) {
    const { keepAll = false } = context;
    const settings = keepAll ? { ...given, ...EVERYTHING } : given;
    const dropped: Dropped = {};
    return inBatches(
      prepared(context.parse(rawBatches(files, settings, keepAll, dropped)), settings, dropped),
      dropped,
    );
  },
  parse: (payload) => parseMail(payload as MailPayload),
};
