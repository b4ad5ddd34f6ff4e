/** Editors' words and page furniture. */
const NOT_TEXT = new Set(['note', 'fw', 'figDesc', 'del', 'desc']);
/** What `<choice>` offers beside the writer's own spelling. */
const EDITED = new Set(['corr', 'reg', 'expan']);
/** These hold alternatives, and white space between those is only indentation. */
const ALTERNATIVES = new Set(['choice', 'subst', 'app']);
const PARAGRAPH = /^(?:p|head|div\d?|lg|ab|sp|u|trailer|opener|closer|list|table)$/;
const LINES = new Set(['l', 'item', 'speaker', 'salute', 'signed', 'dateline', 'row']);
/** Stands for a break inside a word, until the text is whole. */
const JOIN = '\0';
const BROKEN_WORD = /[-¬⸗\u00ad]?[ \n]{0,9}\0[ \0]*|¬ +/g;

type Attributes = Readonly<Record<string, string>>;

export const tidy = (text: string): string => text.replace(/[ \t\n]+/g, ' ');

/** Collects the writer's own text from the elements inside a `<body>`. */
export class TeiBody {
  private readonly pieces: string[] = [];
  /** For each open element: whether it is passed over, and whether one of its alternatives was taken. */
  private readonly open: { name: string; skipped: boolean; chosen: boolean }[] = [];
  private afterWord = false;

  get isOpen(): boolean {
    return this.open.length > 0;
  }

  enter(name: string, attributes: Attributes): void {
    const parent = this.open.at(-1);
    const isAlternative = parent?.name === 'choice' || parent?.name === 'app';
    const isOther = isAlternative && (parent.chosen || EDITED.has(name));
    const skipped = parent?.skipped || NOT_TEXT.has(name) || isOther;
    this.open.push({ name, skipped, chosen: false });
    if (skipped) return;
    if (isAlternative) parent.chosen = true;
    if (attributes.break === 'no') this.pieces.push(JOIN);
    else if (PARAGRAPH.test(name)) this.pieces.push('\n\n');
    else if (name === 'lb' || name === 'cell' || (name === 'w' && this.afterWord && !attributes.join))
      this.pieces.push(' ');
  }

  add(text: string): void {
    const { name = '', skipped } = this.open.at(-1) ?? {};
    if (skipped || (ALTERNATIVES.has(name) && !text.trim())) return;
    this.pieces.push(tidy(text));
    this.afterWord = false;
  }

  leave(): void {
    const { name = '', skipped } = this.open.pop() ?? {};
    if (skipped) return;
    this.pieces.push(LINES.has(name) ? '\n' : PARAGRAPH.test(name) ? '\n\n' : '');
    this.afterWord ||= name === 'w';
  }

  text(): string {
    return this.pieces
      .join('')
      .replace(/ {2,}/g, ' ')
      .replace(BROKEN_WORD, '')
      .replace(/ ?\n ?/g, '\n')
      .replace(/\n{3,}/g, '\n\n')
      .trim();
  }
}
