import type { ExperimentResults } from '@stylome/evaluation/experiment';
import { type Section, tablesIn } from './blocks.js';
import { pageHtml } from './page.js';
import { ablationSection } from './sections/ablation.js';
import { auditSection } from './sections/audit.js';
import { diagnosticsSection, learningSection } from './sections/diagnostics.js';
import { histogramsSection, topFeaturesSection } from './sections/features.js';
import { matrixSection } from './sections/matrix.js';
import { provenanceSection } from './sections/provenance.js';
import { resultsSection } from './sections/results.js';
import { summarySection } from './sections/summary.js';
import { tuningSection } from './sections/tuning.js';
import { csvOf, markdownOf } from './table-files.js';

const SECTIONS = [
  matrixSection,
  resultsSection,
  auditSection,
  diagnosticsSection,
  learningSection,
  tuningSection,
  histogramsSection,
  ablationSection,
  topFeaturesSection,
  provenanceSection,
];

function sectionsOf(results: ExperimentResults): Section[] {
  return SECTIONS.map((section) => section(results)).filter(({ blocks }) => blocks.length > 0);
}

/** One HTML page that needs no other file and no network. */
export function renderReport(results: ExperimentResults): string {
  const sections = sectionsOf(results);
  const findings = sections.flatMap((section) => section.findings ?? []);
  return pageHtml(results.title, results.description, [summarySection(results, findings), ...sections]);
}

export interface ResultTable {
  /** Unique, and safe as a file's name. It starts with its study's place in the experiment, if it has one. */
  readonly name: string;
  readonly csv: string;
  readonly markdown: string;
}

/** The report's tables, in its order. */
export function resultTables(results: ExperimentResults): ResultTable[] {
  return sectionsOf(results)
    .flatMap(({ blocks }) => tablesIn(blocks))
    .map((table) => ({ name: table.name, csv: csvOf(table), markdown: markdownOf(table) }));
}
