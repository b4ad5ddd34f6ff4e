import type { Plugin } from '@stylome/core';
import { defaultPreset } from './default-preset.js';
import { deitrickStyle, deitrickWords } from './deitrick.js';
import { litvinovaRegression, litvinovaRelu } from './litvinova.js';
import { stylometric } from './stylometric.js';

const plugin: Plugin = {
  name: '@stylome/presets/plugin',
  contract: 1,
  presets: [defaultPreset, stylometric, deitrickWords, deitrickStyle, litvinovaRegression, litvinovaRelu],
};

export default plugin;
