import { matchNames } from '@stylome/core';
import type { Lab, Planned } from '../lab.js';
import type { FeaturesStudy, Subject } from '../results.js';
import type { StudyEntry } from '../schema.js';
import { LEAST_AUTHORS } from '../top-features.js';

export async function planFeatures(
  lab: Lab,
  study: StudyEntry<'features'>,
  subject: Subject,
): Promise<Planned<FeaturesStudy>> {
  const spec = await lab.pipeline(subject);
  matchNames(study.histograms ?? [], (await lab.layoutOf(spec)).names, 'histograms');
  const { quote } = lab.experiment;
  const minAuthors = quote ? 1 : LEAST_AUTHORS;
  const findTop = lab.plan([subject.corpus], 'topFeatures', { spec, count: study.top, quote });
  const count = lab.plan([subject.corpus], 'histograms', { spec, names: study.histograms });
  return async () => {
    const [top, histograms] = await Promise.all([findTop(), count()]);
    return { study: 'features', ...subject, top, minAuthors, histograms };
  };
}
