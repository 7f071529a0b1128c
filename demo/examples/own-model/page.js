import '../../kit/simon-view.js';
import { playBackwards } from './model.js';

playBackwards(document.getElementById('channel'));

document.querySelector('simon-board').strings = {
  title: 'Nomis',
  intro: 'Repeat the pads backwards.',
  yourTurn: 'Now backwards',
};
