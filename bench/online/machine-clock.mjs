/** Milliseconds on the machine's monotonic clock, which all its processes share. */
export function machineMs() {
  const [seconds, nanoseconds] = process.hrtime();
  return seconds * 1000 + nanoseconds / 1e6;
}
