const KEYS: ReadonlyMap<string, string> = new Map([
  ...[
    'encoding',
    'features',
    'folds',
    'format',
    'label',
    'labels',
    'language',
    'order',
    'split',
    'task',
    'balance',
  ].map((name): [string, string] => [name, name]),
  ['date-order', 'dateOrder'],
  ['folds-from', 'field'],
  ['join-authors', 'joinAuthors'],
  ['set', 'options'],
  ['text-column', 'columns.text'],
  ['time-column', 'columns.time'],
]);

/** The libraries' advice names the options of `stylome`. Here each is a key of the experiment file. */
export function inKeys(message: string): string {
  return message.replace(/(?<= )--([a-z-]+)/g, (flag, name: string) =>
    KEYS.has(name) ? `"${KEYS.get(name)}"` : flag,
  );
}
