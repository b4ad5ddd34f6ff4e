import { expect, test, vi } from 'vitest';
import { Registry } from './index.js';

const pack = { id: 'shouts', description: '', version: 1, load: () => ({}) };
const plugin = { name: 'loud', contract: 1, packs: [pack] };

test.each([
  [{ ...plugin, contract: undefined }, /loud.*default export must be an object/],
  [{ ...plugin, contract: 2 }, /loud.*written for contract 2.*Update Stylome/],
  [{ ...plugin, contract: 0 }, /loud.*Update the plugin/],
  [{ name: 'loud', contract: 1, pack: [pack] }, /loud.*has none of languages, packs/],
  [{ ...plugin, packs: pack }, /loud.*"packs" must be an array/],
  [{ ...plugin, packs: [null] }, /loud.*one of its packs needs the string "id"/],
  [{ ...plugin, packs: [{ ...pack, load: undefined }] }, /loud.*pack "shouts" needs the function "load"/],
  [{ ...plugin, learners: [pack] }, /loud.*learner "shouts" needs the function "fit" or "start"/],
  [{ ...plugin, packs: [pack, pack] }, /loud has the feature pack "shouts", and so has loud/],
])('a wrong plugin is refused by name (%#)', (wrong, message) => {
  expect(() => new Registry([wrong])).toThrow(message);
});

test('a duplicate id names both plugins', () => {
  expect(() => new Registry([plugin, { ...plugin, name: 'louder' }])).toThrow(
    /louder has .*"shouts", and so has loud\./,
  );
});

test('a plugin loads only when one of its ids is used, and an unknown id gets the choices', async () => {
  const load = vi.fn(async () => plugin);
  const registry = new Registry();
  registry.addLazy({ name: 'loud', provides: { packs: ['shouts'] }, load });
  await expect(registry.get('packs', 'constructor')).rejects.toThrow(
    'no feature pack "constructor". Choose from: shouts',
  );
  expect(load).not.toHaveBeenCalled();
  expect(await registry.get('packs', 'shouts')).toBe(pack);
});
