import { isUtf8 } from 'node:buffer';
import { type Document, type DocumentBatch, InputError, messageOf } from '@stylome/core';
import type { EmailAddress, ParsedMail } from 'mailparser';
import { countDrop, type Dropped } from '../batches.js';
import { loadHtmlConverter } from '../records/html.js';
import { parseTime } from '../records/time.js';
import { asBuffer, only } from '../sources/chunks.js';
import { decode } from '../sources/decode.js';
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

const TEXT_ONLY = { skipHtmlToText: true, skipTextToHtml: true, skipTextLinks: true, skipImageLinks: true };
/** Thunderbird keeps a deleted mail in its file, with this bit set. */
const EXPUNGED = 8;

function rawHeader({ headerLines }: ParsedMail, name: string): string {
  const line = headerLines.find(({ key }) => key === name)?.line ?? '';
  return line
    .slice(name.length + 1)
    .replace(/\s+/g, ' ')
    .trim();
}

/** A mailing list may send a member's mail from its own address, as "Anna via List". */
function senderOf({ from, replyTo }: ParsedMail): EmailAddress | undefined {
  const sender = from?.value[0];
  return (sender?.name.includes(' via ') && replyTo?.value[0]) || sender;
}

async function documentOf(mail: ParsedMail, message: Message, stripQuotes: boolean): Promise<ParsedMessage> {
  const body = mail.text?.trim() || !mail.html ? (mail.text ?? '') : (await loadHtmlConverter())(mail.html);
  const { address, name = '' } = senderOf(mail) ?? {};
  const from = (address || name).toLowerCase();
  // Gmail exports every folder in one file, and marks each mail instead.
  const labels = rawHeader(mail, 'x-gmail-labels');
  const markedSent =
    labels !== '' && (await import('libmime')).default.decodeWords(labels).split(/, ?/).some(isSentFolder);
  return {
    id: message.id,
    text: stripQuotes ? ownText(body) : body.trim(),
    // mailparser gives the present moment for a date that it cannot read.
    time: parseTime(rawHeader(mail, 'date')),
    meta: {
      file: message.location,
      from,
      fromName: name,
      subject: mail.subject ?? '',
      mailbox:
        sentMailbox(message, { address: from, names: new Set([name]) }) ?? (markedSent ? '' : undefined),
    },
  };
}

/** mailparser takes a mail that names no charset for UTF-8. */
async function declared({ id, bytes }: Message): Promise<Buffer | string> {
  const buffer = asBuffer(bytes);
  if (isUtf8(buffer) || /charset\s*=/i.test(buffer.toString('latin1'))) return buffer;
  return (await Array.fromAsync(decode(only(buffer), id))).join('');
}

export async function parseMail({ messages, stripQuotes, keepAll }: MailPayload): Promise<DocumentBatch> {
  const { simpleParser } = await import('mailparser');
  const dropped: Dropped = {};
  const documents: Document[] = [];
  // One at a time: each parser is a chain of streams, and many alive at once keep the collector busy.
  for (const message of messages) {
    try {
      const mail = await simpleParser(await declared(message), TEXT_ONLY);
      const isDeleted = Number.parseInt(rawHeader(mail, 'x-mozilla-status'), 16) & EXPUNGED;
      if (isDeleted && !keepAll) countDrop(dropped, 'deleted mail');
      else documents.push(await documentOf(mail, message, stripQuotes));
    } catch (error) {
      if (keepAll)
        throw new InputError(`${message.id} cannot be read as mail (${messageOf(error)}). Remove it.`);
      countDrop(dropped, 'mail that cannot be parsed');
    }
  }
  return { documents, dropped };
}
