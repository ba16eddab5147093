# Publishes the games to GitHub Pages, as site.toml describes them. See docs/static-site.md.
name: Publish to Pages

on: workflow_dispatch

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@v5
      - run: pip install -c requirements.lock .
      - run: yomiai export _site --site site.toml --origin "$ORIGIN" --root-path "$FOLDER"
        env:
          ORIGIN: ${{ steps.pages.outputs.origin }}
          FOLDER: ${{ steps.pages.outputs.base_path }}
      - uses: actions/upload-pages-artifact@v4
      - id: deploy
        uses: actions/deploy-pages@v4
