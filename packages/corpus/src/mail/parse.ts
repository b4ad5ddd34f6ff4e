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

const TEXT_ONLY = { skipTextToHtml: true, skipTextLinks: true, skipImageLinks: true };

function rawHeader({ headerLines }: ParsedMail, name: string): string {
  const line = headerLines.find(({ key }) => key === name)?.line ?? '';
  return line
    .slice(name.length + 1)
    .replace(/\s+/g, ' ')
    .trim();
}

function documentOf(mail: ParsedMail, { id, location }: Message, stripQuotes: boolean): ParsedMessage {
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
  const { simpleParser } = await import('mailparser');
  const dropped: Dropped = {};
  const documents: Document[] = [];
  // One at a time: each parser is a chain of streams, and many alive at once keep the collector busy.
  for (const message of messages) {
    try {
      documents.push(
        documentOf(await simpleParser(asBuffer(message.bytes), TEXT_ONLY), message, stripQuotes),
      );
    } catch (error) {
      if (keepAll)
        throw new InputError(`${message.id} cannot be read as mail (${messageOf(error)}). Remove it.`);
      countDrop(dropped, 'mail that cannot be parsed');
    }
  }
  return { documents, dropped };
}
