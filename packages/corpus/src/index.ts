import type { Plugin } from '@stylome/core';
import { blogXml } from './readers/blog-xml.js';
import { conllu } from './readers/conllu.js';
import { csv } from './readers/csv.js';
import { json } from './readers/json.js';
import { jsonl } from './readers/jsonl.js';
import { mail } from './readers/mail.js';
import { pan } from './readers/pan.js';
import { tei } from './readers/tei.js';
import { text } from './readers/text.js';
import { xlsx } from './readers/xlsx.js';
import { PACKAGE_NAME } from './sources/formats.js';

export { applySteps, isRawBatch, mapAhead, parseBatch } from './batches.js';
export { jsonLine } from './export.js';
export { readGiven } from './given.js';
export { type CorpusSummary, inspectCorpus } from './inspect/inspect.js';
export { openCorpus, readCorpus } from './open.js';
export { planSteps } from './steps/plan.js';
export { readTextFile } from './sources/files.js';
export { type CorpusHooks, type CorpusRequest } from './request.js';

const plugin: Plugin = {
  name: PACKAGE_NAME,
  contract: 1,
  // A file goes to the first reader that accepts it.
  readers: [xlsx, json, jsonl, conllu, tei, blogXml, pan, mail, csv, text],
};

export default plugin;
