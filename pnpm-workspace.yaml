packages:
  - packages/*
  - apps/*

catalog:
  zod: ^4.6.7

# Without this, a reinstall with no terminal aborts.
confirmModulesPurge: false

# Its binary arrives as a package, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild

# Undoes .npmrc's silence, which is meant for npm alone.
loglevel: info
