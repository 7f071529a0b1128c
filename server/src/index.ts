import type { ArcadeServer, ArcadeSettings } from '../index.js';
import { loadConfig } from './config.js';
import { createLog } from './log.js';
import { openArcade } from './server.js';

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
      await loadConfig(configFile, config),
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
