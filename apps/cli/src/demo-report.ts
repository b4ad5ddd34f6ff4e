import { readFile, writeFile } from 'node:fs/promises';
import { InputError } from '@stylome/core';

/** Writes under the first name that is free, or that already holds this very report, and returns that name. */
export async function saveDemoReport(html: string, attempt = 1): Promise<string> {
  const name = attempt === 1 ? 'stylome-demo.html' : `stylome-demo-${attempt}.html`;
  try {
    await writeFile(name, html, { flag: 'wx' });
    return name;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'EEXIST')
      throw new InputError(
        `Cannot write the report (${message}). Run the demo in a folder that you can write to.`,
      );
    const existing = await readFile(name, 'utf8').catch(() => undefined);
    return existing === html ? name : saveDemoReport(html, attempt + 1);
  }
}
