import { hydrateRoot } from 'react-dom/client';
import { App } from '../react/App.js';
import { Game } from './Game.js';

hydrateRoot(document.getElementById('app')!, <App Game={Game} />);
