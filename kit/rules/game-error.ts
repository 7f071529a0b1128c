import type { CommonErrorCode } from '../../channels/protocol.js';

/** What `create…` and `restore` throw. Inside `send` it becomes a refusal with the same code. */
export class GameError extends Error {
  constructor(
    readonly code: CommonErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** A short quotation of a bad value, for an error's message. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'function') return 'a function';
  return Object(value) === value ? 'an object' : String(value);
}
