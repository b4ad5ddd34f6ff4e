import { expect, test } from 'vitest';
import * as core from './index.js';

// Plugins are written against these, so a change must be deliberate: update with `vitest run -u`.
test('exports', () => {
  expect(Object.keys(core).sort()).toMatchSnapshot();
});
