import { parseHTML } from 'linkedom';
import { describe, expect, it } from 'vitest';
import { renderReport, resultTables } from '../src/index.js';
import { invented, score } from './invented.js';

function texts(results, selector) {
  const { document } = parseHTML(renderReport(results));
  return [...document.querySelectorAll(selector)].map((element) => element.textContent);
}

const only = (results, kind) => ({
  ...results,
  studies: results.studies.filter(({ study }) => study === kind),
});
const tableOf = (results, name) => resultTables(results).find((table) => table.name === name);

describe('the page', () => {
  it('leaves out the sections that the experiment does not have', () => {
    expect(texts(only(invented(), 'tuning'), 'h2')).toEqual(['Summary', 'Tuning', 'To repeat this']);
  });

  it('says whether a figure is clear of guessing', () => {
    const [folds, stream] = texts(only(invented(), 'results'), '#section-0 li');
    expect(folds).toContain('is “words”: 0.700 (0.660 to 0.740), clearly better than guessing (0.500)');
    expect(stream).toContain('0.520 (0.480 to 0.560), not clearly better than guessing');
  });

  it('says when a figure is worse than guessing', () => {
    const results = only(invented(), 'results');
    results.studies[0].results = [results.studies[0].results[1]];
    expect(texts(results, '#section-0 li')[0]).toContain('(0.260 to 0.340), clearly worse than guessing');
  });

  it('counts the repeated splits that beat guessing', () => {
    const results = only(invented(), 'ablation');
    results.studies[0].variants[0].details.values = [0.4, 0.5, 0.8, 0.9, 0.9];
    expect(texts(results, '#section-0 li')[0]).toContain(
      '0.700 on average, better than guessing (0.500) in 3 of 5 splits',
    );
  });

  it('warns of a stream only where the previous label does as well', () => {
    const results = only(invented(), 'results');
    expect(texts(results, '#section-0 li')[1]).not.toContain('previous label');
    results.studies[0].results[2].details.figures.baselines = { majority: 0.5, previousLabel: 0.99 };
    expect(texts(results, '#section-0 li')[1]).toContain('previous label is right as often or more: 99%');
  });

  it('says which figures a caution is about', () => {
    const results = only(invented(), 'results');
    for (const result of results.studies[0].results.slice(2)) result.cautions.push('Authors recur.');
    expect(texts(results, '.cautions li')).toEqual(['A caution.', 'For “a shuffled stream”: Authors recur.']);
  });

  it('takes a lower error as better, and draws no classes for a number', () => {
    const results = invented({ classes: [] });
    const summary = texts(results, '#section-0 li').join('\n');
    expect(summary).toContain('is “style”: 0.300 (0.260 to 0.340), clearly better than guessing the mean');
    expect(texts(results, 'h2')).not.toContain('Errors and confidence');
    expect(tableOf(results, '01-results-errors').csv).toContain('Pearson’s r');
  });

  it('holds macro F1 to drawing lots, which beats the commonest class', () => {
    const results = { ...only(invented(), 'results'), metric: 'macroF1' };
    results.studies[0].results = [{ ...results.studies[0].results[0], score: score(0.48, 1 / 3) }];
    expect(texts(results, '#section-0 li')[0]).toContain('not clearly better than guessing (0.500)');
  });

  it('gives a curve for each of many classes', () => {
    const classes = Array.from({ length: 20 }, (_, place) => `class ${place}`);
    const results = only(invented({ classes }), 'results');
    results.studies[0].results.length = 1;
    const keys = texts(results, '[aria-label^="ROC"] text');
    expect(classes.filter((label) => !keys.includes(label))).toEqual([]);
  });

  it('does not print a word list that an option holds', () => {
    expect(texts(invented(), '#pipelines td')).toContain('lexicon (list = "[280 characters]")');
  });
});

describe('the tables', () => {
  it('have trained-on corpora as rows, rounded in Markdown and whole in CSV', () => {
    const results = invented();
    results.studies[1].cells[3].score = { value: 0.61234, interval: [0.5, 0.75], baseline: 0.5 };
    const { markdown, csv } = tableOf(results, '02-matrix');
    expect(markdown).toContain('| Trained on | letters | diaries | notes |\n| --- | --: | --: | --: |\n');
    expect(markdown).toContain('| diaries | 0.612 (0.500 to 0.750) | 0.700 (0.660 to 0.740) |');
    expect(csv).toMatch(/^Trained on,letters,"letters, low","letters, high",diaries,/);
    expect(csv).toContain('\ndiaries,0.61234,0.5,0.75,0.7,');
  });

  it('have unique names with none of the user’s text', () => {
    const results = invented({ named: (name) => `../${name}` });
    const names = resultTables({ ...results, studies: [...results.studies, ...results.studies] }).map(
      ({ name }) => name,
    );
    expect(names.filter((name) => !/^[a-z\d-]+$/.test(name))).toEqual([]);
    expect(new Set(names).size).toBe(names.length);
  });

  it('keep text as text', () => {
    const results = invented({ classes: ['=1+1', '<b>|[a](http://a)\n*x* &lt;'] });
    const { csv, markdown } = tableOf(results, '01-results-classes');
    expect(csv).toContain(",'=1+1,");
    expect(markdown).toContain('| &#60;b&#62;\\|\\[a\\](http&#58;//a) \\*x\\* &#38;lt; |');
  });
});
