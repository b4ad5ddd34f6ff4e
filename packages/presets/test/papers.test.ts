import { expect, test } from 'vitest';
import { evaluate, stream } from '../dist/index.js';
import { invented, inventRows, toDocuments } from './helpers.js';

const russian = (change = (_row) => ({})) =>
  toDocuments(inventRows('ru').map((row) => ({ ...row, ...change(row) })));

async function scoreOf(corpus, options) {
  return (await evaluate(corpus, { workers: 1, ...options })).document.balancedAccuracy;
}

test.each(['litvinova-regression', 'litvinova-relu'])(
  '%s learns style, and not gender marks',
  async (preset) => {
    expect(await scoreOf(russian(), { preset })).toBeGreaterThan(0.8);
    // The same text under both labels, but for the ending that shows the writer's gender.
    const [{ text }] = inventRows('ru');
    const marked = russian(({ id, gender }) => ({
      text: `${text} Вчера я ${gender === 'male' ? 'ездил' : 'ездила'} в дом ${id.slice(5)}.`,
    }));
    expect(await scoreOf(marked, { preset })).toBeLessThan(0.6);
    expect(await scoreOf(marked, { preset, features: ['ru/morphology', 'ru/gender-marks'] })).toBe(1);
  },
);

test('litvinova-regression gives printed equations the unscaled features', async () => {
  // Formality is far above 1 as it stands, and about 0 once scaled.
  const equations = [{ feature: 'ru/morphology:formality', intercept: -0.637, slope: 0.971 }];
  const options = { 'averaged-regressions': { equations } };
  const { document } = await evaluate(russian(), { workers: 1, preset: 'litvinova-regression', options });
  expect(document.confusion).toEqual([
    [0, 50],
    [0, 50],
  ]);
});

test('deitrick-style has no layout features, and scales unless it is told not to', async () => {
  const corpus = invented();
  const scaled = await stream(corpus, { workers: 1, preset: 'deitrick-style' });
  const raw = await stream(corpus, { workers: 1, preset: 'deitrick-style', transforms: [] });
  expect(scaled.features).toBe(475);
  expect(scaled.accuracy).toBeGreaterThan(raw.accuracy);
});
