# Publishes the game on GitHub Pages. docs/hosting.md says how to turn it on.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/configure-pages@v6
        id: pages
      - run: pip install --constraint requirements-dev.txt ".[site]"
      - run: canfield site public
        env:
          CANFIELD_ADDRESS: ${{ steps.pages.outputs.base_url }}
          CANFIELD_NAME: ${{ vars.CANFIELD_NAME }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public

  # Apart from the build, so that nothing it installs has the right to publish.
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployed.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v5
        id: deployed
