/** What the workbook library leaves out. */
export interface SheetLayout {
  readonly hidden: boolean;
  /** Cells that are merged downwards, from 0. Those merged only across are titles. */
  readonly merges: readonly { readonly column: number; readonly top: number; readonly bottom: number }[];
}

type Attributes = Readonly<Record<string, string>>;

/** From 1, as `AA` is 27. */
export function columnNumber(letters: string): number {
  return letters.split('').reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
}

export function mergesIn(sheet: string): SheetLayout['merges'] {
  const ranges = sheet.matchAll(/mergeCell ref="([A-Z]{1,3})(\d+):[A-Z]{1,3}(\d+)"/g);
  return Array.from(ranges, ([, letters, top, bottom]) => ({
    column: columnNumber(letters) - 1,
    top: Number(top) - 1,
    bottom: Number(bottom) - 1,
  }));
}

async function attributesOf(xml: string, tag: string): Promise<Attributes[]> {
  const { Parser } = await import('htmlparser2');
  const found: Attributes[] = [];
  const onopentag = (name: string, attributes: Attributes): void => {
    if (name.split(':').at(-1) === tag) found.push(attributes);
  };
  new Parser({ onopentag }, { xmlMode: true }).end(xml);
  return found;
}

/** Each sheet's layout by its name, from the workbook's two indexes and the merges by file name. */
export async function layoutsOf(
  workbook: string,
  relations: string,
  merges: ReadonlyMap<string, SheetLayout['merges']>,
): Promise<Map<string, SheetLayout>> {
  const files = new Map(
    (await attributesOf(relations, 'Relationship')).map(({ Id, Target }) => [Id, Target]),
  );
  return new Map(
    (await attributesOf(workbook, 'sheet')).map(({ name, state = 'visible', 'r:id': id }) => [
      name,
      { hidden: state !== 'visible', merges: merges.get(files.get(id)?.split('/').at(-1) ?? '') ?? [] },
    ]),
  );
}

/** Gives a merged cell's value to each of its rows that has something of its own. */
export function fillMerges(rows: readonly string[][], merges: SheetLayout['merges']): void {
  const used = rows.map((cells) => cells.some((cell) => cell.trim() !== ''));
  for (const { column, top, bottom } of merges) {
    const value = rows[top]?.[column];
    for (let row = top + 1; value && row <= Math.min(bottom, rows.length - 1); row++)
      if (used[row]) rows[row][column] = value;
  }
}
