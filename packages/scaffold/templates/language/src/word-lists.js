// Every list here may stay empty. Put commas between the entries.

// A full stop after one of these does not end a sentence: `dr, prof, e.g`.
export const abbreviations = ``;

// Each emotion becomes a feature. A final * stands for any ending: `glad, happi*`.
export const emotionWords = {
  joy: ``,
  sadness: ``,
  anger: ``,
  fear: ``,
};

// How a letter opens and closes: `hello, good morning` and `bye, best wishes`.
export const greetings = ``;
export const farewells = ``;
