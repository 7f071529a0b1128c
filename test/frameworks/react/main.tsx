import { createRoot } from 'react-dom/client';
import { App } from './App.js';
import { Game } from './Game.js';

createRoot(document.getElementById('app')!).render(<App Game={Game} />);
