# Tests every change. On main it then opens a pull request that versions the waiting changesets, or, once that
# is merged, publishes by npm's trusted publishing.
#
# The owner does this once:
# 1. Make the GitHub repository public, which provenance and the README's pictures need.
# 2. In its Settings, under Actions, General, allow GitHub Actions to create and approve pull requests.
# 3. Publish the first version by hand, since npm trusts a workflow only for a package that exists. Check out
#    the branch of the version pull request, and with two-factor authentication on your npm account, run:
#    npm ci && npm login
#    GITHUB_REPOSITORY=OWNER/NAME npm run release:publish
#    git checkout package.json README.md && git push --tags
# 4. Trust the workflow, with npm 11.15 or later, and then merge the pull request:
#    npm trust github hourglass-jump --repo OWNER/NAME --file release.yml --allow-publish
# 5. In the package's settings on npm, under Publishing access, require two-factor authentication and disallow
#    tokens. npm checks the trusted workflow only when it publishes, so watch the next release.
name: Release

on:
  pull_request:
  push:
    branches: [main]

concurrency: ${{ github.workflow }}-${{ github.ref }}

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24, 26]
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: bash .ci/run

  release:
    needs: test
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    steps:
      - uses: actions/checkout@v7
      # Trusted publishing needs npm 11.5.1 or later, which comes with Node 24.
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci
      # Version 2 of this action needs Changesets 3, which does not run on Node 20.
      - uses: changesets/action@v1.9.0
        with:
          version: npm run release:version
          publish: npm run release:publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
