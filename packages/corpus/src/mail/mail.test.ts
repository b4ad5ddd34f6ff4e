import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { file, fixture, folder, pipe, read, rows, texts } from '../../test/helpers.js';

const anyLength = { readers: { mail: { minWords: 0, maxWords: 1e9 } } };
const mail = (from, body, more = '') =>
  `Message-ID: <1@example.org>\nFrom: ${from}\nDate: 3 Mar 2021 09:30 +0000\n${more}\n${body}\n`;
const stripped = async (body) =>
  (
    await texts('-', anyLength, {
      stdin: pipe(mail('a@example.org', body, 'Content-Type: text/plain; charset=utf-8\n')),
    })
  )[0];

describe('mailboxes', () => {
  it("applies the paper's preparation, and counts what it leaves out", async () => {
    const { documents, dropped } = await read(fixture('maildir'), { labels: fixture('labels.csv') });
    expect(documents.map(({ author, meta }) => [author, meta?.gender, meta?.subject])).toEqual([
      ['alder-a', 'female', 'Re: Orchard'],
      ['birch-b', 'male', 'Boiler'],
      ['alder-a', 'female', 'Seeds'],
    ]);
    expect(documents[0].text).toMatch(/^I went over.*Thanks,\nA\.$/s);
    expect(documents[0].time).toBe(Date.UTC(2021, 2, 3, 8, 30));
    expect(dropped).toEqual({
      'not in a sent folder': 1,
      duplicate: 1,
      'under 50 words': 1,
      "not written by the mailbox's owner": 2,
    });
  });

  it.each([
    [{ sentOnly: false, minWords: 1 }, 5],
    [{ ownerOnly: false }, 4],
    [{ dropDuplicates: false }, 4],
    [{ maxWords: 10, minWords: 1 }, 1],
  ])('has the option %j', async (options, count) => {
    expect(await texts(fixture('maildir'), { readers: { mail: options } })).toHaveLength(count);
  });

  it('can keep quotes and the order of the files', async () => {
    const { documents } = await read(fixture('maildir'), {
      readers: { mail: { stripQuotes: false, sortByTime: false } },
    });
    expect(documents.map(({ author }) => author)).toEqual(['alder-a', 'alder-a', 'birch-b']);
    expect(documents[0].text).toContain('What shall we do');
  });

  it('keeps every mail, in order, when asked to', async () => {
    const { documents, dropped } = await read(fixture('maildir'), { keepAll: true });
    const ids = documents.map(({ id }) => id);
    expect([ids.length, dropped]).toEqual([8, {}]);
    expect(ids).toEqual(ids.toSorted());
  });

  it('finds the owner of a standard Maildir by volume, with a second address by name', async () => {
    const root = folder({
      'box7/Maildir/.Sent/cur/1': mail('Ash Tree <at@example.org>', 'one'),
      'box7/Maildir/.Sent/cur/2': mail('Ash Tree <at@example.org>', 'two'),
      'box7/Maildir/.Sent/new/3': mail('Ash Tree <home@example.org>', 'three'),
      'box7/Maildir/.Sent/new/4': mail('Desk <desk@example.org>', 'four'),
      'box7/Maildir/cur/5': mail('x@example.org', 'five'),
    });
    expect(await rows(root, ['author', 'text'], anyLength)).toEqual(
      ['one', 'two', 'three'].map((text) => ['box7', text]),
    );
  });

  it('reads an mbox with no sent folder by sender, however it is cut or its lines end', async () => {
    const mbox = readFileSync(fixture('mail/list.mbox'), 'utf8');
    const expected = await rows(fixture('mail/list.mbox'), ['author', 'text']);
    expect(expected.map(([author]) => author)).toEqual(['a.alder@example.org', 'b.birch@example.org']);
    expect(expected[1][1]).toMatch(/\nFrom the cellar$/);
    for (const content of [
      mbox.replace('>From', 'From'),
      mbox.replaceAll('\n', '\r\n'),
      mbox.replaceAll('\n', '\r'),
    ]) {
      expect(
        await rows('-', ['author', 'text'], {}, { stdin: pipe(...(content.match(/[^]{1,7}/g) ?? [])) }),
      ).toEqual(expected);
    }
  });

  it("reads the sent mail of Gmail's export", async () => {
    const entry = (from, labels) =>
      `From 1@xxx Wed Mar 03 09:30:00 +0000 2021\n${mail(from, labels, `X-Gmail-Labels: ${labels}\n`)}\n`;
    const path = file(
      'All mail.mbox',
      entry('x@example.org', 'Inbox') + entry('me@example.org', 'Opened,Sent'),
    );
    expect(await rows(path, ['author', 'text'], anyLength)).toEqual([['me@example.org', 'Opened,Sent']]);
  });

  const boxed = (from, more = '') =>
    `From 1@xxx Wed Mar 03 09:30:00 +0000 2021\n${mail(from, `By ${from}`, more)}\n`;
  it.each([
    'NAME/Takeout/Mail/Sent.mbox',
    'NAME/Mail/Local Folders/Gesendete Objekte',
    'NAME/ImapMail/imap.example.org/[Gmail].sbd/Sent Mail',
    'sent/NAME/2021.mbox',
  ])('finds each person in %s', async (layout) => {
    const files = ['ash', 'elm'].map((name) => [layout.replace('NAME', name), boxed(`${name}@example.org`)]);
    expect(await rows(folder(Object.fromEntries(files)), ['author'], anyLength)).toEqual([['ash'], ['elm']]);
  });

  it("keeps several people's Gmail exports apart, in any language", async () => {
    const root = folder({
      '1.mbox': boxed('ash@example.org', 'X-Gmail-Labels: Sent\n'),
      '2.mbox': boxed(
        'elm@example.org',
        `X-Gmail-Labels: =?UTF-8?B?${Buffer.from('Отправленные').toString('base64')}?=\n`,
      ),
    });
    expect((await rows(root, ['author'], anyLength)).flat()).toEqual(['ash@example.org', 'elm@example.org']);
  });

  it("credits a list's mail to its member, and leaves out deleted mail", async () => {
    const content =
      boxed('Ash via List <list@example.org>', 'Reply-To: ash@example.org\n') +
      boxed('elm@example.org', 'X-Mozilla-Status: 0009\n');
    expect(await rows(file('a.mbox', content), ['author'], anyLength)).toEqual([['ash@example.org']]);
  });

  it('reads HTML beside an attachment, and a mail that names no charset', async () => {
    const parts =
      '--b\nContent-Type: text/html\n\n<h1>See</h1><a href="http://example.org">this</a>\n--b\nContent-Type: application/pdf\n\nPDF\n--b--';
    const attached = mail('a@example.org', parts, 'Content-Type: multipart/mixed; boundary=b\n');
    expect(await texts(file('a.eml', attached), anyLength)).toEqual(['See\n\nthis']);
    const text = 'Schöne Grüße aus München, und für später viel Glück';
    expect(
      await texts(file('a.eml', iconv.encode(mail('a@example.org', text), 'windows-1252')), anyLength),
    ).toEqual([text]);
  });

  it('decodes KOI8-R and HTML, and invents no date', async () => {
    const koi = iconv.encode(
      mail('a@example.org', 'Добрый день', 'Content-Type: text/plain; charset=koi8-r\n'),
      'koi8-r',
    );
    expect(await texts(file('a.eml', koi), anyLength)).toEqual(['Добрый день']);
    const html = mail(
      'a@example.org',
      '<p>Mine &amp; yours</p><blockquote>theirs</blockquote>',
      'Content-Type: text/html\n',
    );
    expect(
      await rows(file('a.eml', html.replace(/Date:.*/, 'Date: soon')), ['text', 'time'], anyLength),
    ).toEqual([['Mine & yours', undefined]]);
  });
});

const QUOTES = {
  Outlook: '-----Original Message-----\nFrom: Desk\nSent: Monday\nTo: Alder\nSubject: x\n\nTHEIRS',
  'indented Outlook':
    '________________________________\n\tFrom:\tDesk\n\tSent:\tMonday\n\tTo:\tAlder\n\tSubject:\tx\n\n\tTHEIRS',
  'a Notes forward':
    '---------------------- Forwarded by A Alder/HQ on 03/01/2021\n09:00 AM ---------------------------\n\nTHEIRS',
  'a Notes reply': 'Front Desk\n03/01/2021 09:00 AM\nTo: A Alder/HQ@HQ\ncc:  \nSubject: x\n\nTHEIRS',
  'a Notes reply to outside mail':
    '"Desk" <desk@example.org> on 03/01/2021 09:00:00 AM\nPlease respond to desk@example.org\nTo: a@example.org,\nb@example.org\ncc:\nSubject: x\n\nTHEIRS',
  'a Notes reply with a company line':
    '   Example Trading Corp.\n\n   From:  Front Desk      03/01/2021 09:00 AM\n\nTo: A Alder/HQ@HQ\ncc:\nSubject: x\n\nTHEIRS',
  'a Notes reply that repeats itself':
    '03/01/2021 09:00 AM\nFront Desk\nFront Desk\n03/01/2021 09:00 AM\n03/01/2021 09:00 AM\nTo: A\ncc:\n\nSubject: x\n\nTHEIRS',
  'a wrapped attribution':
    'On Mon, 1 Mar 2021 at 09:00, Front Desk <\ndesk@example.org>\nwrote:\n\n> THEIRS\n> THEIRS',
  'an attribution with no marks': 'On 1 March 2021 09:00, desk@example.org wrote:\nTHEIRS',
  'Russian Outlook': 'От: Стол\nОтправлено: 1 марта 2021 г. 9:00\nКому: Ольха\nТема: x\n\nTHEIRS',
  'Russian Gmail': 'пн, 1 мар. 2021 г. в 09:00, Стол <desk@example.org>:\n\n> THEIRS',
  Yandex: '01.03.2021, 09:00, "Стол" <desk@example.org>:\nTHEIRS',
  'Russian Thunderbird': '01.03.2021 9:00, Стол пишет:\n> THEIRS',
  'a Russian forward': '-------- Пересылаемое сообщение --------\nTHEIRS',
  'Italian Outlook': 'Da: Desk\nInviato: lunedì\nA: Alder\nOggetto: x\n\nTHEIRS',
  'Dutch Outlook': 'Van: Desk\nVerzonden: maandag\nAan: Alder\nOnderwerp: x\n\nTHEIRS',
  'German webmail': 'Desk <desk@example.org> hat am 01.03.2021 09:00 geschrieben:\n\nTHEIRS',
  'a signature': 'Sent from my iPhone\n[cid:image001.png]\n-- \nTHEIRS (she/her)',
  "a list's footer": `${'_'.repeat(40)}\nTrees mailing list\nTHEIRS`,
  'attachments and a legal notice':
    ' - plan.xls\n\n*****\nThis e-mail is confidential and only for the intended recipient. THEIRS',
};

describe('quoted text', () => {
  const own = 'Fine by me.\n\nBest,\nAsh';

  it.each(Object.entries(QUOTES))('goes, and the sign-off stays: %s', async (_, quote) => {
    expect(await stripped(`${own}\n\n${quote}`)).toBe(own);
  });

  it('leaves answers between and below quoted lines', async () => {
    expect(await stripped('On 1 Mar 2021, Desk wrote:\n> Tea?\nYes.\n\n> Cake?\n\nNo.\nAsh')).toBe(
      'Yes.\n\n\nNo.\nAsh',
    );
  });

  it.each([
    'On 3 May she wrote:\nnothing at all, as it turned out.',
    'The train:\nFrom: Leeds\nTo: York\nand back by six.',
    'I lost the original message - sorry.\n-----\nAsh',
    'We meet on\n03/01/2021 09:00 AM\nin the hall.',
  ])('is not seen in %j', async (text) => expect(await stripped(text)).toBe(text));

  it('never takes or leaves a line, whatever is written above any chain of quotes', async () => {
    const word = fc.constantFrom(
      'On',
      'from',
      'to',
      'wrote',
      'subject',
      'the',
      '12',
      'May',
      'привет',
      'sent,',
      'message',
    );
    const line = fc.array(word, { minLength: 1, maxLength: 9 }).map((words) => words.join(' '));
    const chain = fc.array(fc.constantFrom(...Object.values(QUOTES)), { maxLength: 4 });
    const property = fc.property(
      fc.array(line, { minLength: 1, maxLength: 6 }),
      chain,
      async (lines, quotes) => {
        const text = lines.join('\n');
        expect(await stripped([text, ...quotes].join('\n\n'))).toBe(text);
        expect(await stripped(text)).toBe(text);
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 200 });
  });

  it('is removed from a chain 200 deep, and long runs of one kind pass whole', async () => {
    const chain = Array.from(
      { length: 200 },
      (_, depth) => `${'> '.repeat(depth)}On 1 Mar 2021, Desk wrote:\n${'> '.repeat(depth + 1)}THEIRS`,
    );
    expect(await stripped(`${own}\n\n${chain.join('\n')}`)).toBe(own);
    for (const unit of ['7', 'a', 'QUJD', '-', ' ', 'To: a,\n', 'On 1 \n', '\n']) {
      const text = `x\n${unit.repeat(100_000 / unit.length)}x`;
      expect((await stripped(text)) === text).toBe(true);
    }
  });
});
