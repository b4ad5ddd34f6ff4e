export type { Document, Model, Plugin, Prediction } from '@stylome/core';
export type { Evaluation } from '@stylome/evaluation';
export { loadModel, saveModel } from '@stylome/node';
export type { Corpus } from './arguments.js';
export { builtInSources } from './catalogue.js';
export * from './library.js';
export * from './runtime.js';
