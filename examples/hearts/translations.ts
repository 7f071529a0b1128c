// A page sets one of these as the table's `strings`.
import { commonStringsDe, commonStringsEs, commonStringsFr } from 'arcade-elements/kit';
import type { strings } from './strings.js';

type Strings = typeof strings;

export const de = {
  ...commonStringsDe,
  ...({
    title: 'Hearts',
    hand: (number, target) => `Runde ${number}, gespielt wird bis ${target}`,
    directions: ['nach links', 'nach gegenüber', 'nach rechts'],
    choose: (direction) => `Wähle drei Karten und gib sie ${direction}.`,
    pass: 'Weitergeben',
    ready: 'bereit',
    yourTurn: 'Du bist dran: Spiel eine Karte.',
    waitingFor: (names) => `Warten auf ${names}.`,
    rules: {
      open: 'Die Kreuz 2 beginnt.',
      follow: 'Du musst Farbe bedienen.',
      firstTrick: 'Im ersten Stich dürfen keine Punkte fallen.',
      unbroken: 'Herz darf erst angespielt werden, wenn eines gefallen ist.',
    },
    heartsBroken: 'Herz ist gefallen!',
    scored: 'Die Runde ist zu Ende',
    moon: (name) => `Durchmarsch für ${name}!`,
    next: 'Nächste Runde',
    youWon: 'Du gewinnst!',
    won: (names) => `Sieg für ${names}`,
  } satisfies Strings),
};

export const es = {
  ...commonStringsEs,
  ...({
    title: 'Corazones',
    hand: (number, target) => `Mano ${number}, se juega a ${target}`,
    directions: ['a la izquierda', 'al frente', 'a la derecha'],
    choose: (direction) => `Elige tres cartas para pasarlas ${direction}.`,
    pass: 'Pasar',
    ready: 'a punto',
    yourTurn: 'Te toca: juega una carta.',
    waitingFor: (names) => `Esperando a ${names}.`,
    rules: {
      open: 'Sale el dos de tréboles.',
      follow: 'Tienes que seguir el palo.',
      firstTrick: 'En la primera baza no se pueden dar puntos.',
      unbroken: 'No se puede salir con corazones hasta que caiga uno.',
    },
    heartsBroken: '¡Corazones rotos!',
    scored: 'Fin de la mano',
    moon: (name) => `¡Pleno de ${name}!`,
    next: 'Siguiente mano',
    youWon: '¡Has ganado!',
    won: (names) => `Victoria de ${names}`,
  } satisfies Strings),
};

export const fr = {
  ...commonStringsFr,
  ...({
    title: 'Dame de pique',
    hand: (number, target) => `Manche ${number}, partie en ${target}`,
    directions: ['à gauche', 'en face', 'à droite'],
    choose: (direction) => `Choisissez trois cartes à passer ${direction}.`,
    pass: 'Passer',
    ready: 'OK',
    yourTurn: 'À vous : jouez une carte.',
    waitingFor: (names) => `On attend ${names}.`,
    rules: {
      open: 'Le deux de trèfle commence.',
      follow: 'Vous devez fournir la couleur.',
      firstTrick: 'Pas de points au premier pli.',
      unbroken: 'On n’entame pas à cœur avant qu’un cœur soit tombé.',
    },
    heartsBroken: 'Les cœurs sont brisés !',
    scored: 'Fin de la manche',
    moon: (name) => `Grand chelem de ${name} !`,
    next: 'Manche suivante',
    youWon: 'Vous avez gagné !',
    won: (names) => `Victoire de ${names}`,
  } satisfies Strings),
};
