import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { renderReport } from '../src/index.js';
import { invented } from './invented.js';

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

describe.skipIf(!executablePath && process.env.CI !== 'true')('in Chromium', () => {
  let browser;
  let folder;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'stylome-report-'));
    if (!executablePath) throw new Error('CI needs chromium on PATH to test the report.');
    browser = await chromium.launch({ executablePath });
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  /** `faults` gathers console errors, and requests for anything but the page. */
  async function open(results, width = 1100) {
    const path = join(folder, 'report.html');
    writeFileSync(path, renderReport(results));
    const url = pathToFileURL(path).href;
    const page = await browser.newPage({ viewport: { width, height: 800 } });
    const faults = [];
    page.on('console', (message) => faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => request.url() === url || faults.push(request.url()));
    await page.goto(url);
    return { page, faults };
  }

  it('shows every section and its charts, with no error and no request', async () => {
    const { page, faults } = await open(invented());
    const charts = await page.$$eval('section', (sections) =>
      sections.map((section) => [
        section.querySelector('h2').textContent,
        [...section.querySelectorAll('svg')].filter(
          (svg) => svg.checkVisibility() && svg.getBBox().width > 100,
        ).length,
      ]),
    );
    expect(charts).toEqual([
      ['Summary', 0],
      ['Across corpora', 1],
      ['Results', 2],
      ['Audit', 1],
      ['Errors and confidence', 3],
      ['Learning curves', 1],
      ['Tuning', 1],
      ['Feature histograms', 1],
      ['Feature groups', 1],
      ['Top features', 1],
      ['To repeat this', 0],
    ]);
    expect(faults).toEqual([]);
  });

  it('fits a phone, and cuts no label off a chart', async () => {
    const { page } = await open(invented({ named: (name) => `${name} Шестнадцать писем` }), 375);
    const cut = await page.$$eval('svg text', (labels) => {
      for (const details of document.querySelectorAll('details')) details.open = true;
      return labels
        .filter((label) => {
          const [own, frame] = [label, label.ownerSVGElement].map((one) => one.getBoundingClientRect());
          return own.left < frame.left - 2 || own.right > frame.right + 2;
        })
        .map((label) => label.textContent);
    });
    expect(cut).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });

  it('keeps markup in any name as text, on the page and in a saved chart', async () => {
    const named = (name) => `"></title><img src=x>${name}`;
    const classes = ['<script>', '&lt;\u0000]]>'];
    const { page, faults } = await open(invented({ named, classes }));
    expect(await page.title()).toBe(named('Invented results'));
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.locator('script').count()).toBe(1);
    expect(await page.locator('td').allTextContents()).toContain('<script>');

    const histogram = page.locator('section', { has: page.locator('h2', { hasText: 'histograms' }) });
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      histogram.locator('button').click(),
    ]);
    expect(download.suggestedFilename()).toMatch(/^figure-\d+\.svg$/);
    const saved = await page.evaluate(
      (svg) => {
        const root = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
        return [root.namespaceURI, ...[...root.querySelectorAll('text')].map((text) => text.textContent)];
      },
      readFileSync(await download.path(), 'utf8'),
    );
    expect(saved).toEqual(
      expect.arrayContaining(['http://www.w3.org/2000/svg', '<script>', '&lt;\ufffd]]>']),
    );
    expect(faults).toEqual([]);
  });
});
