import type { SourceFile } from '@stylome/core';
import { pathParts } from '../readers/path-fields.js';

const SENT_NAMES = [
  'sent(?:[ _-]?(?:items|mail|messages))?',
  'отправленные',
  'gesendet(?:e (?:elemente|objekte))?',
  '(?:elementos |itens )?enviad[oa]s?',
  '(?:éléments |messages )?envoyés?',
  '(?:posta )?inviat[ai]',
  'verzonden(?: items)?',
  'wysłane',
];
const SENT_FOLDER = new RegExp(`^[._]?(?:inbox\\.)?(?:${SENT_NAMES.join('|')})(?:-\\d+)?$`, 'i');
/** Folders that mail programs name, and that say nothing of whose mail it is. */
const WRAPPER =
  /^(?:\.\.|\.?maildir|\[g(?:oogle )?mail\]|inbox|(?:imap)?mail|takeout|local folders|(?:imap|pop3?|mail|outlook)\.[^@]+\.[^@]+)$/i;
/** A mail lies this deep in its folder, as in `cur/1`. */
const MAIL_DEPTH = 2;
const EXTENSIONS = /(?:\.(?:mbox|mbx|sbd|zip|tar|tgz|gz))+$/i;

export function isSentFolder(name: string): boolean {
  return SENT_FOLDER.test(name.replace(EXTENSIONS, ''));
}

/**
 * The name above a sent folder, which may be empty; undefined if the file is in none. If the folder holds
 * one that is named for the `sender`, as in `sent/anna/1.eml`, it is that name.
 */
export function sentMailbox(
  { path, location }: Pick<SourceFile, 'path' | 'location'>,
  sender?: Pick<Sender, 'address' | 'names'>,
): string | undefined {
  const parts = pathParts(location);
  const folder = parts.findLastIndex(isSentFolder);
  const depth = parts.length - 1 - folder;
  // A folder far above the corpus is none of its own.
  if (folder < 0 || depth > Math.max(MAIL_DEPTH, pathParts(path).length)) return undefined;
  if (sender && depth > 1 && isNamedFor(parts[folder + 1], sender)) return parts[folder + 1];
  const names = parts.slice(0, folder).map((part) => part.replace(EXTENSIONS, ''));
  return names.findLast((name) => !WRAPPER.test(name)) ?? '';
}

export interface Sender {
  readonly address: string;
  readonly names: Set<string>;
  mails: number;
}

function wordsOf(name: string): string[] {
  return name.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** Neighbours are joined too, for `gilbert-smith` in the mailbox `gilbertsmith-d`. */
function isNamedFor(mailbox: string, { address, names }: Pick<Sender, 'address' | 'names'>): boolean {
  const [surname] = wordsOf(mailbox.split('@')[0]).sort((a, b) => b.length - a.length);
  return [address.split('@')[0], ...names]
    .map(wordsOf)
    .some((words) => words.some((word, place) => word === surname || word + words[place + 1] === surname));
}

/**
 * The addresses of a mailbox's owner, the busiest first. An assistant may send most of the mail, so the
 * mailbox's name decides where it can. Addresses that go by one name are one person's.
 */
export function ownerAddresses(mailbox: string, senders: readonly Sender[]): string[] {
  const busiest = senders.toSorted((a, b) => b.mails - a.mails);
  const named = busiest.filter((sender) => isNamedFor(mailbox, sender));
  const owners = named.length > 0 ? named : busiest.slice(0, 1);
  const names = new Set(owners.flatMap((owner) => [...owner.names]));
  return busiest
    .filter((sender) => owners.includes(sender) || [...sender.names].some((name) => names.has(name)))
    .map(({ address }) => address);
}
