import { providedIds } from '@stylome/core';
import { expect, test } from 'vitest';
import * as presets from '../dist/index.js';

test('exports', () => {
  expect(Object.keys(presets).sort()).toMatchSnapshot();
});

test.each(presets.builtInSources())(
  'the catalogue lists what $name provides',
  async ({ name, url, provides }) => {
    const { default: plugin } = await import(url);
    expect({ name: plugin.name, provides: providedIds(plugin) }).toEqual({ name, provides });
  },
);
