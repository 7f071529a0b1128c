import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { temporaryFolder } from '../package/packing.mjs';

/** The files of a certificate for loopback, which is its own authority. */
export function makeCertificate() {
  const folder = temporaryFolder();
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(folder, name));
  const words = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2
    -subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:127.0.0.1`.split(/\s+/);
  execFileSync('openssl', [...words, '-keyout', key, '-out', cert], { stdio: 'pipe' });
  return { key, cert };
}
