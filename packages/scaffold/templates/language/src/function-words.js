// Type each class's words between the backticks, with commas between them, on as many lines as you like:
//
//   conjunctions: `and, but, or, as soon as`,
//
// Letter case does not matter. List every inflected form. Each word becomes a feature, and so does each class.
// Add, rename or empty the classes to suit the language.
export const functionWords = {
  articles: ``,
  pronouns: ``,
  auxiliaries: ``,
  conjunctions: ``,
  adpositions: ``,
  particles: ``,
  interjections: ``,
};
