import type { WordLists } from '@stylome/features-style';

// Model-labelled. Older spellings with an accent (á, ó, fué) are listed, since public-domain books use them.
export const functionWords: WordLists = {
  articles: 'el la los las lo un una unos unas al del',
  pronouns: `
    yo tú vos él ella ello nosotros nosotras vosotros vosotras ellos ellas usted ustedes
    me te se nos os le les lo la los las mí ti sí conmigo contigo consigo
    esto eso aquello éste ésta ése ésa aquél que quien quienes cual cuales cuyo cuya
    qué quién cuál cuánto alguien algo nadie nada uno cualquiera`,
  determiners: `
    mi mis tu tus su sus nuestro nuestra nuestros nuestras vuestro vuestra mío mía tuyo tuya suyo suya
    este esta estos estas ese esa esos esas aquel aquella aquellos aquellas
    todo toda todos todas otro otra otros otras mismo misma cada algún alguna algunos algunas
    ningún ninguno ninguna mucho mucha muchos muchas poco poca pocos pocas tanto tanta tal varios ambos`,
  auxiliaries: `
    ser soy eres es somos sois son era eras éramos eran fui fue fué fueron será sería sea fuera fuese sido siendo
    estar estoy estás está estamos están estaba estaban estuve estuvo esté estado
    haber he has ha hemos habéis han hay había habían hubo habrá habría haya hubiera hubiese
    puedo puede pueden podía podría debo debe debía voy va vamos van iba`,
  conjunctions: `
    y, e, o, ó, u, ni, pero, mas, sino, que, si, porque, pues, aunque, como, cuando, mientras, donde, conque
    sin embargo, no obstante, ya que, así que, puesto que, para que, es decir, o sea`,
  adpositions: `
    a á ante bajo con contra de desde durante en entre hacia hasta mediante para por según sin sobre tras`,
  particles: `
    no sí nunca jamás siempre ya aún aun todavía también tampoco muy más menos tan casi solo sólo apenas
    bien mal así aquí ahí allí allá acá ahora luego entonces antes después además incluso quizá quizás acaso
    cómo cuándo dónde`,
  interjections: 'ah ay bah eh oh uf uy ojalá vaya caramba hola adiós gracias vale olé guau',
};
