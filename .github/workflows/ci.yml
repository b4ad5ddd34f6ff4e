name: CI

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # A Debian image, where .ci/run can install Chromium and Redis.
    container: node:26
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - name: Let git clone a checkout that another user owns
        run: git config --global --add safe.directory '*'
      - run: bash .ci/run
