/** No marker is longer, and the cap keeps every pattern's cost constant on a long line. */
const MARKER_LENGTH = 250;
/** How far a header block's fields can lie apart: lists of recipients wrap over many lines. */
const BLOCK_LINES = 150;

const anyOf = (...phrases: string[]): string => `(?:${phrases.join('|')})`;
const field = (...names: string[]): RegExp => new RegExp(`^\\*?${anyOf(...names)} ?:`, 'i');

const BANNER_WORDS = anyOf(
  'original (?:message|appointment)',
  'forwarded (?:by|message|mail)',
  'reply (?:separator|message)',
  'inline attachment follows',
  '(?:исходное|пересылаемое|пересланное|перенаправленное) сообщение',
  '(?:ursprüngliche |original-)nachricht',
  'messaggio (?:originale|inoltrato)',
  '(?:oorspronkelijk|doorgestuurd) bericht',
  'mensagem (?:original|encaminhada)',
  'next part',
  'weitergeleitete nachricht',
  'mensaje (?:original|reenviado)',
  "message (?:d'origine|transféré)",
);
const BANNER = new RegExp(
  `[-_=]{2} ?${BANNER_WORDS}|^${BANNER_WORDS} ?-{2}|^(?:begin forwarded message|anfang der weitergeleiteten nachricht|начало переадресованного сообщения):`,
  'i',
);
const FROM = field('from', 'от', 'от кого', 'von', 'de', 'da', 'van');
const TO = field('to', 'кому', 'an', 'para', 'à', 'a', 'aan');
const COPY = field('cc', 'копия');
const SUBJECT = field('subject', 'тема', 'betreff', 'asunto', 'objet', 'oggetto', 'onderwerp', 'assunto');
const SENT = field(
  'sent',
  'date',
  'отправлено',
  'дата',
  'gesendet',
  'datum',
  'enviado(?: el)?',
  'fecha',
  'envoyé',
  'inviato',
  'verzonden',
);
/** Lotus Notes ends the line above a quoted header with the time of sending. */
const STAMP = /\d\d?[/.]\d\d?[/.]\d{2,4} \d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?(?: [A-Z]{3})?$/;
const STAMP_NOTE = /^(?:please respond to|sent by:)/i;
const COMPANY = /^[\p{L}&., ]{3,60} (?:corp\.?|inc\.?|ltd\.?|llc)$/iu;
const RULE = /^[-_=* ]*$/;
const QUOTE = /^>(?!From )/;
/** What a mail program writes in place of an attachment. */
const ATTACHMENT =
  /^(?:- .{1,100}\.(?:docx?|xlsx?|pptx?|pps|pdf|jpe?g|gif|zip|txt|html?|vcf)|(?:<<[^<>]+>> ?|\[(?:cid|image):[^\]]*\] ?)+)$/i;
const DEVICE =
  /^(?:sent from my|von meinem|envoyé de mon|enviado desde mi|отправлено (?:с|из)) [\p{L}\d ]{0,25}(?:iphone|ipad|android|blackberry|galaxy)/iu;
const NOTICE_START =
  /^(?:this (?:e-?mail|message|communication)|the information (?:transmitted|contained|in this))/i;
const NOTICE = /intended (?:recipient|(?:only|solely) for)/i;

const WROTE =
  /(?:wrote|writes|писала?|пишет|писал\(а\)|escribió|a écrit|ha scritto|escreveu|geschrieben|schrieb(?: .{1,100})?) ?:$/i;
const ATTRIBUTION_START =
  /^(?:(?:On|At|Am|El|Le|In a message dated) .*\d|-{2,3} ?\S|(?:\p{L}{2,11}, )?\d\d?[ ./]\S+[ ./]\d{4})/u;
const ADDRESS = /\S@\S+\.\w/;
/** Gmail, Yandex and Mail.ru in Russian give a date and a sender, and no verb. */
const DATED_SENDER = /^(?:\p{L}{2,11}, )?\d\d?[ .].*\d{4}.*\d:\d\d.*@.*:$/u;

/** Whether a quoted message's header starts here: Outlook's opens with From, and Lotus Notes' with To. */
function opensHeader(lines: readonly string[], at: number): boolean {
  const line = lines[at];
  if (![FROM, TO, SENT].some((name) => name.test(line))) return false;
  const wanted = new Set([FROM, TO, SENT, COPY, SUBJECT].filter((name) => !name.test(line)));
  let found = 0;
  let gaps = 0;
  for (const next of lines.slice(at + 1, at + BLOCK_LINES)) {
    const name = [...wanted].find((one) => one.test(next));
    if (name) {
      wanted.delete(name);
      if (++found === 2) return true;
    } else if (!/[@/,;]/.test(next) && ++gaps > 5) break;
  }
  // A writer's own "From: Paris, To: Rome" has no address and no time.
  return (
    found === 1 &&
    lines.slice(at, at + 3).some((next) => ADDRESS.test(next) || STAMP.test(next)) &&
    FROM.test(line)
  );
}

function previousFilled(lines: readonly string[], at: number): number {
  let place = at - 1;
  while (place >= 0 && lines[place] === '') place--;
  return place;
}

/** Lotus Notes sets the sender and the time above the header, unlabelled. */
function senderStart(lines: readonly string[], header: number): number {
  let start = header;
  for (let step = 0, at = header; step < 5 && !FROM.test(lines[start]); step++) {
    at = previousFilled(lines, at);
    if (at < 0) break;
    if (STAMP_NOTE.test(lines[at]) || FROM.test(lines[at])) start = at;
    // The time may wrap anywhere, and then the sender's name is on the line above.
    if (!STAMP.test(lines[at]) && !(lines[at + 1] && STAMP.test(`${lines[at]} ${lines[at + 1]}`))) continue;
    start = /^(?:on )?\d/.test(lines[at]) && lines[at - 1] ? at - 1 : at;
    if (STAMP.test(lines[start]) && /^\d/.test(lines[start]) && lines[start - 1]) start--;
    if (STAMP_NOTE.test(lines[start]) && lines[start - 1]) start--;
    break;
  }
  // Some versions repeat both.
  while (
    start > 0 &&
    start < header &&
    lines.slice(start, Math.min(header, start + 6)).includes(lines[start - 1]) &&
    lines[start - 1] !== ''
  )
    start--;
  const above = previousFilled(lines, start);
  return FROM.test(lines[start]) && STAMP.test(lines[start]) && COMPANY.test(lines[above] ?? '')
    ? above
    : start;
}

/** How many lines an "On … wrote:" takes from here, or 0. A writer's own "she wrote:" has no date or address. */
function attributionLength(lines: readonly string[], at: number): number {
  const line = lines[at];
  if (WROTE.test(line) && (ADDRESS.test(line) || QUOTE.test(lines[at + 1] || (lines[at + 2] ?? ''))))
    return 1;
  if (!ATTRIBUTION_START.test(line)) return 0;
  for (let length = 1; length <= 3 && lines[at + length - 1]; length++) {
    if (length > 1 && /^(?:On|Am|El|Le) /.test(lines[at + length - 1])) break;
    const joined = lines.slice(at, at + length).join(' ');
    const quotes = QUOTE.test(lines[at + length] || (lines[at + length + 1] ?? ''));
    const specific = quotes || ADDRESS.test(joined) || /\d:\d\d/.test(joined);
    if ((WROTE.test(joined) && specific) || DATED_SENDER.test(joined)) return length;
  }
  return 0;
}

/** The end of a quoted line that a mail program wrapped without a new `>`. */
function isWrappedQuote(lines: readonly string[], at: number): boolean {
  const [above, line, below] = [lines[at - 1] ?? '', lines[at], lines[at + 1] ?? ''];
  return (
    QUOTE.test(above) &&
    QUOTE.test(below) &&
    line.length < 25 &&
    above.length + line.length > 68 &&
    above.length < 82
  );
}

/** The legal notice that a server adds below the mail. */
function opensNotice(lines: readonly string[], at: number): boolean {
  if (!NOTICE_START.test(lines[at]) || at === 0 || !RULE.test(lines[at - 1])) return false;
  return (
    NOTICE.test(lines.slice(at, at + 4).join(' ')) &&
    /confidential|privileged/i.test(lines.slice(at, at + 4).join(' '))
  );
}

function opensListFooter(lines: readonly string[], at: number): boolean {
  return /^_{20,}$/.test(lines[at]) && / mailing list(?: -- \S+)?$/.test(lines[at + 1] ?? '');
}

/** A mail's body without the messages that it quotes or forwards. Answers between quoted lines stay. */
export function ownText(body: string): string {
  const original = body.split(/\r\n?|\n/);
  const lines = original.map((line) => line.trim().slice(0, MARKER_LENGTH).replace(/\s+/g, ' '));
  const own: (string | undefined)[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (QUOTE.test(line) || isWrappedQuote(lines, at) || ATTACHMENT.test(line) || DEVICE.test(line)) continue;
    // Two hyphens and a space open the signature that a program adds (RFC 3676).
    if (original[at] === '-- ' || opensNotice(lines, at) || opensListFooter(lines, at)) break;
    const banner = BANNER.exec(line);
    if (banner) {
      // Some programs start the banner on the writer's last line.
      if (banner.index > 0)
        own[at] = original[at]
          .slice(0, Math.max(0, original[at].search(BANNER)))
          .replace(/[-_=]{1,250}$/, '');
      break;
    }
    if (opensHeader(lines, at)) {
      own.length = Math.min(own.length, senderStart(lines, at));
      break;
    }
    const attribution = attributionLength(lines, at);
    if (attribution === 0) own[at] = original[at];
    else if (
      QUOTE.test(
        lines[at + attribution] || lines[at + attribution + 1] || (lines[at + attribution + 2] ?? ''),
      )
    )
      at += attribution - 1;
    else break;
  }
  const kept = own.filter((line) => line !== undefined);
  while (kept.length > 0 && RULE.test(kept[kept.length - 1].trim())) kept.pop();
  return kept.join('\n').trim();
}
