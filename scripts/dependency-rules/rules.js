import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix } from 'node:path';
import { listFiles, listPackages } from '../workspace.js';
import { importsOf } from './imports.js';

const CORE = 'packages/core';
const STYLE = 'packages/features-style';
/** az reads its dictionary from disk. */
const MAY_USE_NODE = 'packages/lang-ru/src/tagger/dictionary.ts';

const isLanguage = (path) => path.startsWith('packages/lang-');
const isConcretePlugin = (path) => /^packages\/(features|lang|learner)-/.test(path);
const isPlugin = (path) => isConcretePlugin(path) || path === 'packages/corpus';
const runsInBrowser = (path) => isConcretePlugin(path) || path === CORE;

/** Why one package of the workspace may not depend on another, if it may not. */
function objection(from, to) {
  // Languages are built on features-style, and the scaffold writes languages.
  if (to === STYLE && (isLanguage(from) || from === 'packages/scaffold')) return undefined;
  if (to.startsWith('apps/')) return 'nothing depends on an app';
  if (from === CORE) return 'core depends on no other package';
  if (isPlugin(from) && to !== CORE) return 'a plugin depends on nothing above core';
  if (isConcretePlugin(to) && from !== 'packages/presets') return 'only presets names concrete plugins';
  return undefined;
}

function declaredBy({ dependencies, peerDependencies, optionalDependencies }) {
  return Object.keys({ ...dependencies, ...peerDependencies, ...optionalDependencies });
}

function* manifestBreaches({ path, manifest }, pathsByName) {
  const { dependencies = {}, peerDependencies = {} } = manifest;
  if (isPlugin(path) && ('@stylome/core' in dependencies || !('@stylome/core' in peerDependencies)))
    yield `${path}/package.json: a plugin has @stylome/core as a peer dependency`;
  for (const name of declaredBy(manifest)) {
    const reason = pathsByName.has(name) && objection(path, pathsByName.get(name));
    if (reason) yield `${path}/package.json: depends on ${name}, but ${reason}`;
  }
}

function importObjection({ path, manifest }, file, specifier) {
  if (isBuiltin(specifier))
    return runsInBrowser(path) && file !== MAY_USE_NODE && 'the package must run in a browser too';
  if (specifier.startsWith('.'))
    return !posix.join(file, '..', specifier).startsWith(`${path}/`) && 'that is outside the package';
  const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
  return ![manifest.name, ...declaredBy(manifest)].includes(name) && 'that is not among its dependencies';
}

function* importBreaches(owner) {
  const sources = listFiles(join(owner.folder, 'src')).filter((file) => /(?<!\.test)\.ts$/.test(file));
  for (const source of sources) {
    const file = `${owner.path}/src/${source}`;
    for (const specifier of importsOf(file, readFileSync(join(owner.folder, 'src', source), 'utf8'))) {
      const reason = importObjection(owner, file, specifier);
      if (reason) yield `${file}: imports ${specifier}, but ${reason}`;
    }
  }
}

/** Manifests must keep to the layers, and source files to their manifest. Tests may import anything. */
export function findBreaches(root) {
  const packages = listPackages(root);
  const pathsByName = new Map(packages.map(({ path, manifest }) => [manifest.name, path]));
  return packages.flatMap((owner) => [...manifestBreaches(owner, pathsByName), ...importBreaches(owner)]);
}
