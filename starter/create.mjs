import { execSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const KIT = fileURLToPath(new URL('..', import.meta.url));
const kit = JSON.parse(readFileSync(join(KIT, 'package.json'), 'utf8'));

const KIT_TARBALL = `${kit.name}-${kit.version}.tgz`;
const SERVER_TARBALL = `${kit.name}-server-${kit.version}.tgz`;
/** A folder that holds only these counts as empty. */
const HARMLESS = ['.git', '.DS_Store', KIT_TARBALL, SERVER_TARBALL];

const asJson = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** Neither package is on a registry, so the project names the copies that it keeps in `vendor/`. */
const manifestOf = (folder, hasServer) => ({
  name:
    basename(folder)
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'game',
  private: true,
  type: 'module',
  scripts: {
    start: 'vite --open /workbench.html',
    test: 'tsc && vitest run',
    build: 'vite build --outDir dist/site && vite build --ssr src/server.ts --outDir dist/server',
    online: 'npm run build && arcade-server --config dist/server/server.js --public dist/site',
  },
  dependencies: {
    [kit.name]: `file:vendor/${KIT_TARBALL}`,
    ...(hasServer && { [`${kit.name}-server`]: `file:vendor/${SERVER_TARBALL}` }),
    lit: kit.dependencies.lit,
    valibot: kit.dependencies.valibot,
  },
  devDependencies: {
    typescript: `~${kit.devDependencies.typescript}`,
    vite: `^${kit.devDependencies.vite}`,
    vitest: '^4.1.12',
  },
});

/** Packs a copy of this package, since `npm pack` would run the original's build. */
function packKit(scratch) {
  if (!existsSync(join(KIT, 'dist/kit/index.d.ts'))) {
    throw new Error(`The kit is not built. Run "npm run build" in ${KIT}.`);
  }
  for (const path of [...kit.files, 'LICENSE', 'README.md']) {
    const [whole] = path.split('/*');
    if (existsSync(join(KIT, whole))) {
      cpSync(join(KIT, whole), join(scratch, whole), { recursive: true });
    }
  }
  writeFileSync(join(scratch, 'package.json'), asJson({ ...kit, scripts: {} }));
  execSync('npm pack --loglevel error', { cwd: scratch, stdio: 'pipe' });
  return join(scratch, KIT_TARBALL);
}

function refuseUnlessEmpty(folder) {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file. Name a new folder.`);
  const found = readdirSync(folder).find((name) => !HARMLESS.includes(name));
  if (found) throw new Error(`${folder} is not empty: it holds ${found}. Name a new folder.`);
}

/** Writes the project. If the folder or the server will not do, it throws and writes nothing. */
export function create(given, { server }) {
  const folder = resolve(given);
  refuseUnlessEmpty(folder);
  const serverFile = server ?? SERVER_TARBALL;
  const hasServer = !!statSync(serverFile, { throwIfNoEntry: false })?.isFile();
  if (server !== undefined && !hasServer) {
    throw new Error(`--server takes a packed ${kit.name}-server, and "${server}" is no file.`);
  }

  const scratch = mkdtempSync(join(tmpdir(), 'arcade-kit-'));
  try {
    const tarball = packKit(scratch);
    mkdirSync(join(folder, 'vendor'), { recursive: true });
    cpSync(tarball, join(folder, 'vendor', KIT_TARBALL));
  } finally {
    rmSync(scratch, { recursive: true });
  }
  if (hasServer) cpSync(serverFile, join(folder, 'vendor', SERVER_TARBALL), { dereference: true });
  cpSync(join(KIT, 'starter/template'), folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), asJson(manifestOf(folder, hasServer)));
  // npm leaves a file of this name out of a package, so the template cannot hold it.
  writeFileSync(join(folder, '.gitignore'), 'node_modules\ndist\narcade-data\n');
  return { hasServer };
}
