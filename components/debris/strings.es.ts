import { commonStrings } from '../shared/strings.es.js';
import { counter } from '../shared/strings.js';
import type { DebrisStrings } from './strings.js';

const count = counter('es');

/** Space Debris in Spanish. Model-translated. */
export const debris: DebrisStrings = {
  ...commonStrings,
  title: 'Basura espacial',
  field: 'Una nave entre rocas en el espacio',
  start: 'Empezar',
  pause: 'Pausar',
  paused: 'En pausa',
  resume: 'Continuar',
  quit: 'Salir',
  playAgain: 'Jugar otra vez',
  fullScreen: 'Pantalla completa',
  turn: 'Girar',
  left: 'Girar a la izquierda',
  right: 'Girar a la derecha',
  thrust: 'Acelerar',
  fire: 'Disparar',
  escapeKey: 'Esc',
  otherControls: 'O bien A, D, W y Espacio, un mando o los botones del ratón.',
  touchControls: 'Gira con el pulgar izquierdo. Acelera y dispara con el derecho.',
  score: 'Puntos',
  toBeat: 'A superar',
  last: 'Anterior',
  best: 'Récord',
  lastBeaten: '¡Partida anterior superada!',
  bestBeaten: '¡Nuevo récord!',
  cleared: 'Nivel superado',
  shieldSpent: 'Escudo agotado',
  shipLost: 'Nave perdida',
  won: '¡Has ganado!',
  lost: 'Fin de la partida',
  rapid: 'Disparo rápido',
  twin: 'Disparo doble',
  spread: 'Disparo en abanico',
  piercing: 'Disparo perforante',
  boosters: 'Propulsores',
  shield: 'Escudo',
  points: 'Puntos extra',
  level: (level) => `Nivel ${level}`,
  levelOf: (level, levels) => `Nivel ${level} de ${levels}`,
  multiplier: (multiplier) => `Multiplicador ×${multiplier}`,
  lives: (lives) => count(lives, 'vida', 'vidas'),
};
