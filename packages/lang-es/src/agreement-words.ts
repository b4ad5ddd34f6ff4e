// All lists are model-labelled.

function words(list: string): string[] {
  return list.trim().split(/\s+/);
}

/** Verbs that link the writer to an adjective. A form that also serves the third person needs "yo" or "me". */
export const LINKING_VERBS: readonly string[] = `
  soy, fui, fuí, seré, he sido, estoy, estuve, estaré, he estado, sigo, ando, parezco, permanecí, nací
  quedo, quedé, quedaré, he quedado, me quedaba, acabé, terminé
  me siento, me sentí, me sentía, me sentiré, me sentiría, me he sentido, sentirme
  me pongo, me puse, me ponía, me he puesto, me vuelvo, me volví, me he vuelto, me considero
  me encuentro, me encontraba, me hallo, me hallé, me hallaba
  yo era, yo no era, yo estaba, yo no estaba, yo sería, yo estaría, yo fuera, yo estuviera, yo había sido
  yo había estado, era yo, estaba yo`
  .trim()
  .split(/\s*[,\n]\s*/);

/** Before mismo, misma, solo or sola. */
export const SELF_PRONOUNS: readonly string[] = ['yo', 'mí', 'conmigo'];

/** What may stand between the verb and its adjective. */
export const MODIFIERS: ReadonlySet<string> = new Set(
  words(`
    yo muy tan más menos bastante demasiado algo poco nada medio bien casi super súper siempre nunca ya
    aún todavía también tampoco ahora hoy aquí allí`),
);

export const ARTICLES: ReadonlySet<string> = new Set(words('un una el la'));

/** Adjectives, nouns and irregular participles in -o, whose feminine is in -a. */
export const REGULAR: ReadonlySet<string> = new Set(
  words(`
    solo seguro inseguro contento listo harto loco cuerdo enfermo sano tranquilo intranquilo inquieto quieto
    alto bajo gordo flaco guapo feo viejo nuevo bueno malo rico pequeño moreno rubio tonto estúpido tímido
    sincero honesto franco serio raro lento ciego sordo mudo soltero viudo huérfano único primero último
    muerto vivo despierto dispuesto resuelto satisfecho insatisfecho deshecho hecho roto preso envuelto
    atento atónito absorto perplejo confuso borracho desnudo descalzo digno indigno culto experto adicto
    católico ateo extranjero mexicano argentino chileno colombiano cubano peruano venezolano vegetariano
    chico muchacho niño hijo hermano abuelo tío novio esposo amigo enemigo dueño esclavo alumno maestro
    médico enfermero ingeniero abogado funcionario partidario`),
);

/** Masculine by feminine, where the two differ in more than -o and -a. */
export const IRREGULAR: ReadonlyMap<string, string> = new Map(
  words(`
    mujer:hombre madre:padre mamá:papá señora:señor actriz:actor española:español francesa:francés
    inglesa:inglés alemana:alemán profesora:profesor escritora:escritor doctora:doctor autora:autor
    directora:director lectora:lector trabajadora:trabajador soñadora:soñador habladora:hablador`).map(
    (pair) => pair.split(':') as [string, string],
  ),
);

/** Words with the ending of a participle or an adjective that say nothing of the writer. */
export const FALSE_FRIENDS: ReadonlySet<string> = new Set(
  words('cada vida cosa lado comida sido ido estado soldado rápido seguido enseguida arriba mirada'),
);
