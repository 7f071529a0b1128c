export * from './debris/index.js';
export * from './simon/index.js';
export * from './uno/index.js';
