import { readFileSync } from 'node:fs';

/** Loads one of Node's modules when its function is first called, for the importers that use only that function. */
function lazyBuiltIn(module, name, importers) {
  return {
    name: `lazy-${module}`,
    setup(bundler) {
      bundler.onResolve({ filter: new RegExp(`^node:${module}$`) }, ({ importer }) =>
        importers.test(importer) ? { path: module, namespace: 'lazy' } : undefined,
      );
      bundler.onLoad({ filter: new RegExp(`^${module}$`), namespace: 'lazy' }, () => ({
        contents: `export function ${name}(...args) { return require('node:${module}').${name}(...args); }`,
      }));
    },
  };
}

/** Either would load all of Node's networking at every start. */
export const LAZY_BUILT_INS = [
  lazyBuiltIn('child_process', 'spawn', /node_modules[\\/]commander[\\/]/),
  lazyBuiltIn('tty', 'isatty', /src[\\/]cli[\\/]flags\.ts$/),
];

/** Leaves out the work that commands load when they run. The one-off rolls have none. */
export const WITHOUT_ACTIONS = {
  name: 'without-actions',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.\// }, ({ kind, importer, path }) =>
      kind === 'dynamic-import' && /src[\\/]cli[\\/]commands[\\/](?!one-offs)/.test(importer)
        ? { path, external: true }
        : undefined,
    );
  },
};

/**
 * Loads at the start what `sim` and `compare` would load later. The bundler makes the constants of anything that is
 * loaded late into variables, which V8 must then read and check afresh at every use.
 */
export const SIMULATOR_AT_ONCE = {
  name: 'simulator-at-once',
  setup(bundler) {
    bundler.onLoad({ filter: /src[\\/]cli[\\/](flags|commands[\\/]sim)\.ts$/ }, ({ path }) => {
      const imports = [];
      const text = readFileSync(path, 'utf8').replace(/await import\(('\.[^']+')\)/g, (_, file) => {
        imports.push(`import * as loaded${imports.length} from ${file};`);
        return `loaded${imports.length - 1}`;
      });
      return { contents: imports.join('') + text, loader: 'ts' };
    });
  },
};
