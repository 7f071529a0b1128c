import type { ArcadeConfig, ArcadeServer, ArcadeSettings } from '../index.js';
import { loadConfig, type Settings } from './config.js';
import { createLog } from './log.js';
import { openArcade } from './server.js';

/** The names of a config's settings, and of those in its sections. */
type NamesIn<Config extends Settings | ArcadeConfig> =
  | keyof Config
  | keyof NonNullable<Config['limits']>
  | keyof NonNullable<Config['identity']>
  | keyof NonNullable<Config['views']>[string]
  | keyof NonNullable<Config['leaderboards']>[number];

type Within<Part extends Whole, Whole> = Part;

/** `index.d.ts` is written by hand. This compiles only while it names the same as the schema. */
export type SettingName =
  | Within<NamesIn<Settings>, NamesIn<ArcadeConfig>>
  | Within<NamesIn<ArcadeConfig>, NamesIn<Settings>>;

/** Colyseus keeps its rooms in module variables. */
let isRunning = false;

export async function createArcadeServer(settings: ArcadeSettings = {}): Promise<ArcadeServer> {
  const { data = 'arcade-data', public: folder, configFile, logLevel, ...others } = settings;
  const { databaseUrl, redisUrl, publicAddress, ...config } = others;
  if (isRunning) throw new Error('A process runs one arcade server at a time. Close the other.');
  isRunning = true;
  try {
    const places = { data, public: folder, databaseUrl, redisUrl, publicAddress };
    const arcade = await openArcade(
      await loadConfig(configFile, config as Settings),
      createLog(logLevel),
      places,
    );
    let closing: Promise<void> | undefined;
    return {
      ...arcade,
      close: () => (closing ??= arcade.close().finally(() => (isRunning = false))),
    };
  } catch (error) {
    isRunning = false;
    throw error;
  }
}
