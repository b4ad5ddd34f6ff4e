import { pathParts } from '../readers/path-fields.js';

const SENT_FOLDER =
  /^[._]?(?:inbox\.)?(?:sent(?:[ _-]?(?:items|mail|messages))?|отправленные|gesendet(?:e elemente)?|(?:elementos )?enviados|(?:éléments )?envoyés)$/i;
const WRAPPER = /^(?:\.?maildir|\[gmail\]|inbox|mail)$/i;
const EXTENSIONS = /(?:\.(?:mbox|mbx|sbd|zip|tar|tgz|gz))+$/i;

export function isSentFolder(name: string): boolean {
  return SENT_FOLDER.test(name.replace(EXTENSIONS, ''));
}

/** The name above a sent folder, which may be empty; undefined if the path has no sent folder. */
export function sentMailbox(location: string): string | undefined {
  const parts = pathParts(location);
  const folder = parts.findLastIndex(isSentFolder);
  if (folder < 0) return undefined;
  const names = parts.slice(0, folder).map((part) => part.replace(EXTENSIONS, ''));
  return names.findLast((name) => !WRAPPER.test(name) && name !== '..') ?? '';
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
function bears({ address, names }: Sender, surname: string): boolean {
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
  const [surname] = wordsOf(mailbox.split('@')[0]).sort((a, b) => b.length - a.length);
  const named = surname ? busiest.filter((sender) => bears(sender, surname)) : [];
  const owners = named.length > 0 ? named : busiest.slice(0, 1);
  const names = new Set(owners.flatMap((owner) => [...owner.names]));
  return busiest
    .filter((sender) => owners.includes(sender) || [...sender.names].some((name) => names.has(name)))
    .map(({ address }) => address);
}
