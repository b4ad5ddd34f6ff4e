import { expect, it } from 'vitest';
import { file, rows, texts } from '../../test/helpers.js';

const work = (header, body = 'x') =>
  `<TEI><teiHeader>${header}</teiHeader><text><body><p>${body}</p></body></text></TEI>`;
const titled = (author) => `<titleStmt><title>T</title>${author}</titleStmt>`;

it.each([
  [
    'won-\n <lb break="no"/>derful beau\n <pb break="no"/>\n tiful herr¬<lb/>lich',
    'wonderful beautiful herrlich',
  ],
  ['wo<subst>\n <del>l</del>\n <add>r</add>\n</subst>d', 'word'],
  ['<choice>\n <corr>receive</corr>\n <sic>recieve</sic>\n</choice>,', 'recieve,'],
  ['<app><rdg>big</rdg><rdg>large</rdg></app> <app><lem>red</lem><rdg>rod</rdg></app>', 'big red'],
  ['<w>I</w><w>am</w><pc>.</pc><cell>one</cell><cell>two</cell>', 'I am. one two'],
  ['caf&eacute; &amp;eacute;', 'café &eacute;'],
])('TEI %j reads as %j', async (body, text) => {
  expect(await texts(file('a.xml', work('', body)))).toEqual([text]);
});

it.each([
  [
    work(titled('<author><forename>Ash</forename><surname>Tree</surname><idno>Q1</idno></author>')),
    'Ash Tree',
  ],
  [work(titled('<author ref="#ash"/>')), 'ash'],
  [work(titled('<author>Anonymous</author>')), undefined],
  [
    work(
      ['received', 'sent']
        .map((type) => `<correspAction type="${type}"><persName>${type}</persName></correspAction>`)
        .join(''),
    ),
    'sent',
  ],
  [`<teiCorpus><teiHeader>${titled('<author>Ash</author>')}</teiHeader>${work('')}</teiCorpus>`, 'Ash'],
])('the author of %s is %s', async (xml, author) => {
  expect(await rows(file('a.xml', xml), ['author'])).toEqual([[author]]);
});

it('PAN 2013 has its labels in the file, and HTML in its texts', async () => {
  const xml =
    '<author lang="en" gender="female" age_group="20s"><conversations><conversation id="1"><![CDATA[It&#39;s<br />late]]></conversation></conversations></author>';
  expect(await rows(file('a.xml', xml), ['gender', 'age', 'text'])).toEqual([
    ['female', '20s', "It's\nlate"],
  ]);
});
