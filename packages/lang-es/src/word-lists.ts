import type { WordList, WordLists } from '@stylome/features-style';

// All lists are model-labelled.
export const abbreviations: WordList = `
  sr, sra, srta, sres, d, dña, dr, dra, ud, uds, vd, vds, lic, ing, prof, excmo, ilmo, sto, sta, gral
  etc, p. ej, pág, págs, núm, art, cap, vol, aprox, avda, av, tel, dpto, cía, ee. uu, a. m, p. m, p. d`;

export const emotionWords: WordLists = {
  joy: `
    alegr* feliz felices felicidad* contento contenta contentos contentas dichos* gozo gozos* júbilo
    disfrut* divertid* encantad* entusias* risa risas sonri* sonrí* placer`,
  sadness: `
    triste* entriste* pena penas llor* llanto* lágrima* dolor* sufr* melancol* melancól* deprim* depresión
    desconsol* desconsuelo aflig* aflicción amargura* soledad`,
  anger: `
    enfad* enoj* rabia rabios* ira furia furios* furor cólera odio odios* odia odiar odiaba indign* irrit*
    rencor* harto harta cabre*`,
  fear: `
    miedo* temor* temer temo teme temía terror* asust* susto* pánico espant* horror* angusti* ansiedad
    nervios* inquiet* aterrad*`,
  affection: `
    amor amores amoros* amar amo amaba cariño* querido querida ternura tierno tierna beso besos abraz*
    enamor* adoro adoraba afecto`,
};

export const markers: WordLists = {
  'net-abbreviations': 'q xq pq tb tmb tqm tkm bss xfa porfa finde dnd ntp jaja* jeje* jiji* xd',
};

export const greetings: WordList = `
  hola, buenas, buenos días, buen día, querid*, estimad*, muy señor*, saludos`;

export const farewells: WordList = `
  saludos, un saludo, saludos cordiales, un cordial saludo, atentamente, cordialmente, gracias, muchas gracias
  un abrazo, abrazos, un beso, besos, besitos, con cariño, hasta pronto, hasta luego, adiós, chao, cuídate`;
