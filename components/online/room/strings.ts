import type { Reaction, RoomBotLevel } from '../../../channels/room.js';
import { lookStrings, type LookStrings } from '../../../kit/elements/face-picker.strings.js';
import type { NameStrings } from '../names.js';

/** The words of `<arcade-room>`. A list of names comes joined: "Ann and Bo". */
export interface RoomStrings extends NameStrings {
  /** A language tag, for screen readers and for lists. */
  readonly locale: string;

  readonly tagline: string;
  readonly playOnline: string;
  readonly joinWithCode: string;
  readonly returnTo: (code: string) => string;
  readonly newRoom: string;
  readonly createRoom: string;
  readonly joinRoom: string;
  readonly roomCode: string;
  readonly codeInvalid: (length: number) => string;
  readonly nameTaken: string;
  readonly signedHint: string;
  readonly nameTakenHint: string;
  readonly join: string;
  readonly justWatch: string;
  readonly justWatchHint: string;
  readonly back: string;
  readonly done: string;
  readonly cancel: string;
  readonly close: string;
  readonly connecting: string;

  readonly room: (code: string) => string;
  readonly inviteHint: string;
  readonly qrCode: string;
  readonly link: string;
  readonly copyLink: string;
  readonly copied: string;
  readonly share: string;
  readonly bigScreen: string;
  readonly fullScreen: string;

  readonly players: (count: number, most: number) => string;
  readonly you: string;
  readonly host: string;
  readonly away: string;
  readonly hasLeft: string;
  readonly signed: string;
  readonly standIn: string;
  readonly ready: string;
  readonly team: (number: number) => string;
  readonly bots: Readonly<Record<RoomBotLevel, string>>;
  readonly botLevel: string;
  readonly addBot: string;
  readonly moveUp: (name: string) => string;
  readonly moveDown: (name: string) => string;
  readonly remove: (name: string) => string;
  readonly removeHint: string;
  readonly freeSeat: string;
  readonly yourLook: string;
  readonly looks: LookStrings;
  readonly optionsFor: (name: string) => string;
  readonly makeHost: string;
  readonly wantsSeat: (name: string) => string;
  readonly chooseSeat: string;
  readonly giveSeat: (from: string, to: string) => string;
  readonly giveSeatHint: string;
  readonly teamsHint: string;
  readonly nextMatch: string;
  readonly watchers: (count: number) => string;

  readonly turnTimer: string;
  readonly timerHint: string;
  readonly noTimer: string;
  readonly seconds: (count: number) => string;
  readonly lock: string;
  readonly lockHint: string;
  readonly start: string;
  readonly needPlayers: (least: number) => string;
  readonly waitingFor: (host: string) => string;
  readonly leave: string;
  readonly leaveHint: string;
  readonly takeSeat: string;
  readonly watching: string;
  readonly seatedNext: string;

  readonly yourTurn: string;
  readonly timeLeft: (seconds: number) => string;
  readonly nextRound: string;
  readonly getReady: string;
  readonly slowConnection: string;
  readonly waitingForSeat: string;
  readonly readyCount: (ready: number, people: number) => string;
  readonly awayNow: (names: string) => string;
  readonly botPlaysFor: (names: string) => string;
  readonly botPlaysForYou: string;
  readonly resume: string;
  readonly rematch: string;
  readonly startNow: string;
  readonly toLobby: string;
  readonly endMatch: string;
  readonly endMatchHint: string;
  readonly react: string;
  readonly reactions: Readonly<Record<Reaction, string>>;

  readonly cutOff: string;
  readonly cutOffHint: string;
  readonly comeBackLater: string;
  readonly takenOver: string;
  readonly takenOverHint: string;
  readonly playHere: string;

  readonly joined: (name: string) => string;
  readonly left: (name: string) => string;
  readonly wentAway: (name: string) => string;
  readonly cameBack: (name: string) => string;
  readonly isReady: (name: string) => string;
  readonly newHost: (name: string) => string;
  readonly youAreHost: string;
  readonly order: (names: string) => string;
  readonly rulesChanged: string;
  readonly started: string;
  readonly inLobby: string;
  readonly reconnected: string;

  readonly unreachable: string;
  readonly notSetUp: string;
  readonly outOfDate: string;
  readonly noSuchRoom: string;
  readonly otherGame: string;
  readonly otherGameHint: (game: string) => string;
  readonly roomLocked: string;
  readonly banned: string;
  readonly signIn: string;
  readonly seatGone: string;
  readonly rulesDoNotFit: string;
  readonly roomFull: string;
  readonly tooManyWatchers: string;
  readonly tooMany: string;
  readonly tryAgain: (when: string) => string;
  readonly notNow: string;
  readonly removed: string;
  readonly closed: string;
  readonly failed: string;
}

export const roomStrings: RoomStrings = {
  locale: 'en',

  tagline: 'Open a room, send the link, and everyone plays on their own screen.',
  playOnline: 'Play online',
  joinWithCode: 'Join with a code',
  returnTo: (code) => `Return to ${code}`,
  newRoom: 'Open a room',
  createRoom: 'Create room',
  joinRoom: 'Join a room',
  yourName: 'Your name',
  nameEmpty: 'Type a name.',
  nameTooLong: (limit) => `A name has at most ${limit} characters.`,
  nameRefused: 'That name cannot be used here. Please choose another.',
  nameTaken: 'Someone in this room has that name.',
  roomCode: 'Room code',
  codeInvalid: (length) => `A code is ${length} letters, with no vowels or digits.`,
  signedHint: 'You play under the name that you are signed in with.',
  nameTakenHint:
    'If that is you in another browser, join under another name: the host can give you your seat back.',
  join: 'Join',
  justWatch: 'Just watch',
  justWatchHint: 'On a big screen, choose “Just watch”: it shows the table, and nobody’s secrets.',
  back: 'Back',
  done: 'Done',
  cancel: 'Cancel',
  close: 'Close',
  connecting: 'Connecting…',

  room: (code) => `Room ${code}`,
  inviteHint: 'Scan, send the link, or read the code aloud.',
  qrCode: 'QR code of the link to this room',
  link: 'Link to this room',
  copyLink: 'Copy link',
  copied: 'Copied',
  share: 'Share',
  bigScreen: 'Open a big-screen view',
  fullScreen: 'Full screen',

  players: (count, most) => `Players (${count} of ${most})`,
  you: 'You',
  host: 'Host',
  away: 'Away',
  hasLeft: 'Has left',
  signed: 'Signed in',
  standIn: 'A bot is standing in',
  ready: 'Ready',
  team: (number) => `Team ${number}`,
  bots: { easy: 'Easy bot', normal: 'Normal bot', hard: 'Hard bot' },
  botLevel: 'Level of the new bot',
  addBot: 'Add bot',
  moveUp: (name) => `Move ${name} up`,
  moveDown: (name) => `Move ${name} down`,
  remove: (name) => `Remove ${name}`,
  removeHint:
    'They lose their seat, and cannot come back to this room. In a match, a bot plays it to the end.',
  freeSeat: 'Free seat',
  yourLook: 'Your face and colour',
  looks: lookStrings,
  optionsFor: (name) => `Options for ${name}`,
  makeHost: 'Make host',
  wantsSeat: (name) => `${name} is waiting for a seat.`,
  chooseSeat: 'Give a seat',
  giveSeat: (from, to) => `Give ${from}’s seat to ${to}`,
  giveSeatHint:
    'They play on from there, and see all that the seat sees. Its last player loses it.',
  teamsHint: 'The order of the seats decides the teams.',
  nextMatch: 'Waiting for a seat',
  watchers: (count) => `Watching: ${count}`,

  turnTimer: 'Turn timer',
  timerHint: 'When the time is up, a bot makes the move.',
  noTimer: 'Off',
  seconds: (count) => `${count} s`,
  lock: 'Lock the room',
  lockHint: 'Nobody new can come in.',
  start: 'Start',
  needPlayers: (least) => `It takes at least ${least} players.`,
  waitingFor: (host) => `Waiting for ${host} to start.`,
  leave: 'Leave',
  leaveHint: 'You give up your seat. In a match, a bot plays it to the end.',
  takeSeat: 'Take a seat',
  watching: 'You are watching',
  seatedNext: 'You play in the next match with a free seat',

  yourTurn: 'Your turn',
  timeLeft: (seconds) => `${seconds} seconds left.`,
  nextRound: 'Next round',
  getReady: 'Get ready',
  slowConnection: 'Slow connection',
  waitingForSeat: 'Waiting for a seat',
  readyCount: (ready, people) => `${ready} of ${people} ready`,
  awayNow: (names) => `Away: ${names}`,
  botPlaysFor: (names) => `A bot is playing for ${names}`,
  botPlaysForYou: 'A bot is playing for you.',
  resume: 'I’m back',
  rematch: 'Rematch',
  startNow: 'Start now',
  toLobby: 'Back to the lobby',
  endMatch: 'End the match',
  endMatchHint: 'The match ends for everyone, and you all go back to the lobby.',
  react: 'React',
  reactions: {
    'thumbs-up': 'Nice!',
    laugh: 'Ha ha!',
    wow: 'Wow!',
    oops: 'Oops!',
    'well-played': 'Well played!',
    hurry: 'Hurry up!',
  },

  cutOff: 'Connection lost',
  cutOffHint: 'Reconnecting… Your place is kept, and you can go on as soon as you are back.',
  comeBackLater: 'Come back later',
  takenOver: 'Playing somewhere else',
  takenOverHint: 'Another tab or window has taken over your seat.',
  playHere: 'Play here',

  joined: (name) => `${name} has joined.`,
  left: (name) => `${name} has left.`,
  wentAway: (name) => `${name} is away.`,
  cameBack: (name) => `${name} is back.`,
  isReady: (name) => `${name} is ready.`,
  newHost: (name) => `${name} is now the host.`,
  youAreHost: 'You are now the host.',
  order: (names) => `The order is now ${names}.`,
  rulesChanged: 'The host has changed the rules.',
  started: 'The match begins.',
  inLobby: 'You are in the lobby.',
  reconnected: 'You are connected again.',

  unreachable: 'The server cannot be reached. Check your connection, and try again.',
  notSetUp: 'This game cannot be played online here.',
  outOfDate: 'This page is out of date. Reload it, and try again.',
  noSuchRoom: 'There is no room with that code.',
  otherGame: 'That room is playing a different game.',
  otherGameHint: (game) =>
    `Enter the code on the page of ${game}, or open the link that you were sent.`,
  roomLocked: 'The host has locked the room.',
  banned: 'You cannot play on this server.',
  signIn: 'Sign in on this site, and try again.',
  seatGone: 'Your old seat is gone. You can join again.',
  rulesDoNotFit: 'These rules do not work with this number of players.',
  roomFull: 'Every seat is taken.',
  tooManyWatchers: 'This room has no space for anyone else.',
  tooMany: 'Too many tries. Wait a little, and try again.',
  tryAgain: (when) => `It will work again ${when}.`,
  notNow: 'That is not possible just now.',
  removed: 'The host has removed you from the room.',
  closed: 'That room has closed.',
  failed: 'Something went wrong. Please try again.',
};
