import { expect, test } from 'vitest';
import { Lexicon, parseWordList } from './index.js';

test.each([
  ['tabs', 'glad\tjoy\nhappi*\tjoy\tstate\nkind of\thedge'],
  [
    'a mark, CRLF, a header and empty rows',
    '\ufeffWord\tCategory\r\n\r\nglad\tjoy\r\n\t\r\nhappi*\tJoy \tstate\r\nkind of\thedge\r\n',
  ],
  ['a title', 'My list\nword;category\nglad;joy\n;\nhappi*;joy\nhappi*;state\nkind of;hedge'],
  ['commas, quotes and comments', '# mine\n"glad","joy"\nhappi*,joy,state\nkind of,hedge'],
  ['flags', 'glad\tjoy\t1\nglad\tfear\t0\nhappi*\tjoy\t1\nhappi*\tstate\t1\nkind of\thedge\t1'],
  ['a grid', 'DicTerm,joy,state,hedge\nglad,X,,\nhappi*,X,X,\nkind of,,,X'],
  ['LIWC', '%\n01\tjoy (Joy)\n2\tstate\n3\thedge\n%\nglad\t1\nhappi*\t1\t02\nkind of\t3\n'],
  [
    'LIWC conditions',
    '%\n1\tjoy\n2\tstate\n3\thedge\n%\nglad\t<of>3/1\nhappi*\t1\t(02 3)3/2\t(2)3\nkind of\t3',
  ],
  ['LIWC with spaces', '%\n1 joy\n2 state\n3 hedge\n%\nglad 1\nhappi*  1 2\nkind of 3'],
])('reads a list with %s', (_, text) => {
  expect(parseWordList(text)).toEqual({ joy: ['glad', 'happi*'], state: ['happi*'], hedge: ['kind of'] });
});

test.each([
  ['glad\tjoy\nsad', /Line 2.*no category/],
  ['glad\t0.8', /Line 1.*score/],
  ['%\n1\tjoy\nglad\t1', /no second "%"/],
  ['%\n1\tjoy\n%\nglad\t7', /Line 4.*"7"/],
])('names the fault in %j', (text, message) => {
  expect(() => parseWordList(text)).toThrow(message);
});

test('the most exact entry alone counts', () => {
  const lexicon = new Lexicon(parseWordList('ra*\ta\nrad*\tb\nRadio\tc\nконёк\t__proto__'));
  const namesOf = (form) => lexicon.lookUp(form).map((index) => lexicon.categories[index]);
  expect(['rat', 'radar', 'radio', 'r', 'конек', 'constructor'].map(namesOf)).toEqual([
    ['a'],
    ['b'],
    ['c'],
    [],
    ['__proto__'],
    [],
  ]);
});
