// A classic script, which needs no CORS headers.
addEventListener('message', async ({ source, data, ports: [port] }) => {
  if (source !== parent || !port) return;
  const url = `data:text/javascript,${encodeURIComponent(data.channelsSource)}`;
  const { bridge } = await import(url);
  bridge(document.getElementById('channel'), port, { game: 'simon', side: 'view' });
});
