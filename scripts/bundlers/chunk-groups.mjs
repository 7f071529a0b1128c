export const groupChunks = () => undefined;
