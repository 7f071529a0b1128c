import * as v from 'valibot';
import type { OnResult } from './results.js';

const SECRET = 'takes a secret of at least 16 characters';
const JWKS = 'takes the http(s) address of a JSON Web Key Set, or the set itself';
const TEXTS = 'takes text, or a list of texts';

const texts = v.optional(v.union([v.string(), v.array(v.string())], TEXTS));

const addressSchema = v.pipe(
  v.union([v.string(), v.instance(URL)]),
  v.transform((address) => String(address).trim()),
  v.check((address) => /^https?:/i.test(address) && URL.canParse(address), JWKS),
);

const identityEntries = {
  secret: v.optional(v.pipe(v.string(SECRET), v.minLength(16, SECRET))),
  jwks: v.optional(v.union([addressSchema, v.object({ keys: v.array(v.looseObject({})) })], JWKS)),
  issuer: texts,
  audience: texts,
  required: v.optional(v.boolean('takes true or false'), false),
};

const identitySchema = v.pipe(
  v.strictObject(identityEntries, `takes only ${Object.keys(identityEntries).join(', ')}`),
  v.check(({ secret, jwks }) => !secret !== !jwks, 'takes either "secret" or "jwks"'),
);

export type IdentitySettings = v.InferOutput<typeof identitySchema>;

const hook = <Hook>() =>
  v.optional(v.custom<Hook>((value) => typeof value === 'function', 'takes a function'));

/** The config's settings about players. */
export const playerSettings = {
  identity: v.optional(identitySchema),
  checkName: hook<(name: string) => boolean | Promise<boolean>>(),
  onResult: hook<OnResult>(),
};
