# Keeps a pull request with the next versions open, and publishes when it is merged.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  release:
    needs: ci
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - run: pnpm install --frozen-lockfile
      - name: Give pnpm the token for its registry
        run: pnpm config set "$(pnpm config get registry | cut -d ":" -f 2-):_authToken" "$NPM_TOKEN"
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
      - uses: changesets/action@v2
        with:
          publish-script: pnpm run release
