name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# The runs of a branch go one at a time, so two never publish at once.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    # Pinned, because the name of WebKit's package differs between versions of Ubuntu.
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: sudo apt-get update && sudo apt-get install --yes mosquitto webkit2gtk-driver xvfb
      # The runner comes with Chrome, Firefox and geckodriver. The tests fetch any that it lacks.
      - run: bash .ci/run

  publish:
    needs: test
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v6
      - run: pip install ".[site]"
      - run: mythcore build site --site-url "$SITE_URL/" --relay "$RELAY"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          # With no such repository variable this is empty, and the site has no relay.
          RELAY: ${{ vars.MYTHCORE_RELAY }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
          # The action would leave out .nojekyll.
          include-hidden-files: true
      # Runs can start out of order, and anyone can run an old one again.
      - id: newest
        name: Find the newest commit on main
        run: |
          git fetch --depth=1 origin main
          echo "commit=$(git rev-parse FETCH_HEAD)" >> "$GITHUB_OUTPUT"
      - id: deploy
        if: steps.newest.outputs.commit == github.sha
        uses: actions/deploy-pages@v5
