import type { WordList, WordLists } from '@stylome/features-style';

// All lists are model-labelled. Abbreviations that are also common words (no, sat, may) are left out.
export const abbreviations: WordList = `
  mr mrs ms messrs dr prof rev hon gov sen rep gen col capt lt sgt st mt jr sr
  inc ltd corp co dept univ assn bros ave blvd rd ste apt
  e.g i.e etc vs cf viz approx a.m p.m u.s u.k p.s ph.d
  jan feb apr jun jul aug sep sept oct nov dec tues thurs fri vol pp ext tel`;

export const markers: WordLists = {
  'net-abbreviations': `
    afaik aka asap atm bbl bc bf bff brb btw cos coz cuz cya fwiw fyi gf gtg idk iirc imho imo irl jk k
    kinda l8r lmao lmfao lol np nvm omfg omg pls plz ppl rofl rotfl smh sorta tbh tho thru thx tmi ttyl
    ty u ur w/e wtf xoxo`,
};

export const greetings: WordList = `
  hi, hello, hey, hiya, howdy, dear, greetings, good morning, good afternoon, good evening, good day`;

export const farewells: WordList = `
  regards, best regards, kind regards, warm regards, best, all the best, best wishes, sincerely
  yours, yours sincerely, sincerely yours, yours truly, yours faithfully, respectfully, cordially
  thanks, thanks again, many thanks, thank you, thx, cheers, love, hugs, take care, talk soon
  see you, see ya, bye, goodbye, good night, later`;
