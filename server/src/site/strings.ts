const en = {
  heading: 'What shall we play?',
  intro: 'Play by yourself, or send a link and play together. Nobody needs an account.',
  you: 'You',
  allGames: 'All games',
  modes: 'Ways to play',
  play: 'Play',
  daily: 'Daily',
  online: 'Play online',
  board: 'Leaderboard',
  noView: 'This game has no screen here yet. The server’s owner can add one, in “views”.',
  noScript: 'The games need JavaScript.',
  notFound: 'There is nothing at this address.',
  about: {
    uno: 'Match a colour or a number, and be the first with no cards left.',
    debris: 'Dodge the rocks, shoot them to pieces, and keep your combo going.',
    simon: 'Watch, listen and repeat. Each round is a little longer.',
  } as Record<string, string>,
};

export type Strings = typeof en;

export type Language = 'en' | 'es' | 'de' | 'fr';

export const STRINGS: Record<Language, Strings> = {
  en,
  es: {
    heading: '¿A qué jugamos?',
    intro:
      'Juega por tu cuenta, o envía un enlace y juega en compañía. Nadie necesita registrarse.',
    you: 'Tú',
    allGames: 'Todos los juegos',
    modes: 'Formas de jugar',
    play: 'Jugar',
    daily: 'Del día',
    online: 'Jugar en línea',
    board: 'Clasificación',
    noView:
      'Este juego aún no tiene pantalla aquí. Quien administra el servidor puede añadirla en «views».',
    noScript: 'Los juegos necesitan JavaScript.',
    notFound: 'No hay nada en esta dirección.',
    about: {
      uno: 'Iguala el color o el número, y quédate sin cartas antes que nadie.',
      debris: 'Esquiva las rocas, hazlas pedazos y mantén tu combo.',
      simon: 'Mira, escucha y repite. Cada ronda es un poco más larga.',
    },
  },
  de: {
    heading: 'Was spielen wir?',
    intro: 'Spiel allein, oder schick einen Link und spielt zusammen. Niemand braucht ein Konto.',
    you: 'Du',
    allGames: 'Alle Spiele',
    modes: 'Spielarten',
    play: 'Spielen',
    daily: 'Täglich',
    online: 'Online spielen',
    board: 'Bestenliste',
    noView:
      'Dieses Spiel hat hier noch keine Ansicht. Wer den Server betreibt, kann sie unter „views“ eintragen.',
    noScript: 'Die Spiele brauchen JavaScript.',
    notFound: 'Unter dieser Adresse gibt es nichts.',
    about: {
      uno: 'Leg Farbe auf Farbe oder Zahl auf Zahl, und werde deine Karten zuerst los.',
      debris: 'Weich den Felsen aus, schieß sie in Stücke und halte deine Kombo.',
      simon: 'Hinsehen, hinhören, nachspielen. Jede Runde ist ein wenig länger.',
    },
  },
  fr: {
    heading: 'À quoi joue-t-on ?',
    intro: 'Jouez en solo, ou envoyez un lien pour jouer ensemble. Personne n’a besoin de compte.',
    you: 'Vous',
    allGames: 'Tous les jeux',
    modes: 'Modes de jeu',
    play: 'Jouer',
    daily: 'Du jour',
    online: 'Jouer en ligne',
    board: 'Classement',
    noView:
      'Ce jeu n’a pas encore d’écran ici. Qui gère le serveur peut en ajouter un dans « views ».',
    noScript: 'Les jeux ont besoin de JavaScript.',
    notFound: 'Il n’y a rien à cette adresse.',
    about: {
      uno: 'Suivez la couleur ou le chiffre, et videz votre main avant les autres.',
      debris: 'Évitez les rochers, réduisez-les en miettes et gardez votre combo.',
      simon: 'Regardez, écoutez, répétez. Chaque manche est un peu plus longue.',
    },
  },
};
