export * from './simon/index.js';
