import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { shellIn, USER_ENV } from './shell.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/**
 * Runs the Verdaccio installed in `folder`, on loopback, until this process ends. It keeps Stylome's packages
 * to itself, and fetches the others from the registry that npm is set to use. The variables that it gives point
 * npm and pnpm at it and hide the user's own settings and tokens, so that nothing is published anywhere else.
 */
export async function startRegistry(folder) {
  const upstream = (await shellIn(folder)('npm', 'config', 'get', 'registry')).trim();
  const address = `127.0.0.1:${await freePort()}`;
  const ours = { access: '$all', publish: '$all' };
  const config = {
    storage: join(folder, 'storage'),
    uplinks: { upstream: { url: upstream, maxage: '1h', timeout: '2m', max_fails: 100 } },
    packages: { '@stylome/*': ours, 'stylome*': ours, '**': { access: '$all', proxy: 'upstream' } },
    max_body_size: '100mb',
    web: { enable: false },
    log: { type: 'stdout', level: 'error' },
  };
  const [configFile, npmrc] = ['verdaccio.yaml', 'npmrc'].map((name) => join(folder, name));
  writeFileSync(configFile, JSON.stringify(config));
  // Clients publish only with a token, though this registry asks for none.
  writeFileSync(npmrc, `//${address}/:_authToken=none\naudit=false\nfund=false\nupdate-notifier=false\n`);

  const program = join(folder, 'node_modules/verdaccio/bin/verdaccio');
  const server = fork(program, ['--config', configFile, '--listen', address], {
    env: USER_ENV,
    execArgv: [],
  });
  process.prependOnceListener('exit', () => server.kill());
  await new Promise((resolve, reject) => {
    server.once('message', resolve);
    server.once('exit', (status) => reject(new Error(`Verdaccio exited with ${status}.`)));
  });
  server.unref();
  server.channel.unref();
  return {
    npm_config_registry: `http://${address}/`,
    npm_config_userconfig: npmrc,
    npm_config_cache: join(folder, 'npm-cache'),
    pnpm_config_registry: `http://${address}/`,
    pnpm_config_npmrc_auth_file: npmrc,
    PNPM_CONFIG_HOME: join(folder, 'pnpm-config'),
  };
}
