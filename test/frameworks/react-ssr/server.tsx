import { renderToString } from 'react-dom/server';
import { App } from '../react/App.js';
import { Game } from './Game.js';

console.log(renderToString(<App Game={Game} />));
