import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { run } from './commands.mjs';
import { filesIn, inRoot } from './project.mjs';

const DOWNLOADS = '.cache/browsers';
const isRoot = process.getuid?.() === 0;

const DISABLED_FEATURES = [
  // Each new window would spend most of a second on building its address bar's menus.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This flag replaces Playwright's own, whose features these are.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

export const PLAYWRIGHT_FLAGS = [`--disable-features=${DISABLED_FEATURES}`];

export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // Chromium refuses to start as root with its sandbox.
  ...(isRoot ? ['--no-sandbox'] : []),
];

const within = (folders, names) =>
  names.flatMap((name) => folders.filter(Boolean).map((folder) => join(folder, name)));

const onPath = (...names) => within((process.env.PATH ?? '').split(delimiter), names);

const inApplications = (...names) =>
  within(['/Applications', join(homedir(), 'Applications')], names);

const inProgramFiles = (...names) =>
  within(
    ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((name) => process.env[name]),
    names,
  );

function find(variable, places) {
  const chosen = process.env[variable];
  if (chosen && !existsSync(chosen)) throw new Error(`${variable} names no file: ${chosen}`);
  return chosen || places.find((path) => existsSync(path));
}

/** The path of an installed Chrome, Chromium or Edge, if there is one. */
export const findChromium = () =>
  find('CHROME_PATH', [
    ...onPath('google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser'),
    ...onPath('microsoft-edge', 'microsoft-edge-stable'),
    ...inApplications(
      ...['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
        (name) => `${name}.app/Contents/MacOS/${name}`,
      ),
    ),
    ...inProgramFiles(
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ),
    ...filesIn(DOWNLOADS, /\/(chrome|chrome\.exe|Google Chrome for Testing)$/).map((path) =>
      inRoot(path),
    ),
  ]);

export const findFirefox = () =>
  find('FIREFOX_PATH', [
    ...onPath('firefox-esr', 'firefox'),
    ...inApplications('Firefox.app/Contents/MacOS/firefox'),
    ...inProgramFiles('Mozilla Firefox/firefox.exe'),
  ]);

export const findProgram = (name) => onPath(name).find((path) => existsSync(path));

/** Gets a browser if none is installed. */
export async function ensureChromium() {
  if (findChromium()) return;
  console.log('Found no Chrome, Chromium or Edge. (CHROME_PATH can name one.)');
  if (isRoot && findProgram('apt-get')) installWithApt();
  if (!findChromium()) await download();
}

function installWithApt() {
  console.log('Installing chromium with apt…');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], { env });
}

async function download() {
  console.log(`Downloading Chrome for Testing into ${DOWNLOADS}…`);
  const { detectBrowserPlatform, install, resolveBuildId } = await import('@puppeteer/browsers');
  try {
    const buildId = await resolveBuildId('chrome', detectBrowserPlatform(), 'stable');
    await install({ browser: 'chrome', buildId, cacheDir: inRoot(DOWNLOADS) });
  } catch (cause) {
    throw new Error(`The download failed (${cause.message}). Install Chrome, Chromium or Edge.`, {
      cause,
    });
  }
}
