packages:
  - packages/*
  - apps/*

catalog:
  zod: ^4.7.3

# Their binaries arrive as packages, so their install scripts have nothing to do.
allowBuilds:
  esbuild: false
  msgpackr-extract: false
