packages:
  - packages/*
  - apps/*

catalog:
  zod: ^4.1.0

# Without this, a reinstall with no terminal aborts.
confirmModulesPurge: false
