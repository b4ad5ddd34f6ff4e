import { type Document, type DocumentBatch, InputError, messageOf } from '@stylome/core';
import type { ParsedMail } from 'mailparser';
import { countDrop, type Dropped } from '../batches.js';
import { parseTime } from '../records/time.js';
import { asBuffer } from '../sources/chunks.js';
import { isSentFolder, sentMailbox } from './mailboxes.js';
import type { Message } from './messages.js';
import { ownText } from './strip.js';

export interface MailPayload {
  readonly messages: readonly Message[];
  readonly stripQuotes: boolean;
  readonly keepAll: boolean;
}

export interface ParsedMessage extends Document {
  readonly meta: {
    readonly file: string;
    readonly from: string;
    readonly fromName: string;
    readonly subject: string;
    /** Only mail from a sent folder has one. */
    readonly mailbox?: string;
  };
}

function rawHeader({ headerLines }: ParsedMail, name: string): string {
  const line = headerLines.find(({ key }) => key === name)?.line ?? '';
  return line
    .slice(name.length + 1)
    .replace(/\s+/g, ' ')
    .trim();
}

async function parseMessage({ id, location, bytes }: Message, stripQuotes: boolean): Promise<ParsedMessage> {
  const { simpleParser } = await import('mailparser');
  const mail = await simpleParser(asBuffer(bytes), {
    skipTextToHtml: true,
    skipTextLinks: true,
    skipImageLinks: true,
  });
  const body = mail.text ?? '';
  const sender = mail.from?.value[0];
  // Gmail exports every folder in one file, and marks each mail instead.
  const markedSent = rawHeader(mail, 'x-gmail-labels').split(/, ?/).some(isSentFolder);
  return {
    id,
    text: stripQuotes ? ownText(body) : body.trim(),
    // mailparser gives the present moment for a date that it cannot read.
    time: parseTime(rawHeader(mail, 'date')),
    meta: {
      file: location,
      from: (sender?.address || sender?.name || '').toLowerCase(),
      fromName: sender?.name ?? '',
      subject: mail.subject ?? '',
      mailbox: sentMailbox(location) ?? (markedSent ? '' : undefined),
    },
  };
}

export async function parseMail({ messages, stripQuotes, keepAll }: MailPayload): Promise<DocumentBatch> {
  const dropped: Dropped = {};
  const parsed = await Promise.all(
    messages.map((message) =>
      parseMessage(message, stripQuotes).catch((error: unknown) => {
        if (keepAll)
          throw new InputError(`${message.id} cannot be read as mail (${messageOf(error)}). Remove it.`);
        countDrop(dropped, 'mail that cannot be parsed');
        return [];
      }),
    ),
  );
  return { documents: parsed.flat(), dropped };
}
