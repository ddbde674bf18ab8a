name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    container: node:16-bookworm
    steps:
      - uses: actions/checkout@v3
      - run: .ci/run
