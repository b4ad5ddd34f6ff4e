// Written by scripts/train.js from the train file of UD Russian Taiga 2.7 (Olga Lyashevskaya, Olga Rudina
// and others, https://github.com/UniversalDependencies/UD_Russian-Taiga). Like that treebank, this file is
// under CC BY-SA 4.0: https://creativecommons.org/licenses/by-sa/4.0/

export const FREQUENT_LEMMAS: string =
  'и в не на что быть с а я он как но по это за они из этот к то у все весь от свой ты о для она так мы человек который же вы день тот мочь еще уже один такой когда год себя до его только кто мой жизнь или где время если даже стать другой бы чтобы сказать твой самый первый рука сам наш да говорить знать друг под мир там нет хотеть глаз вот раз каждый во делать слово без ночь сила их два идти город голова новый дело видеть большой ли думать над надо также';
