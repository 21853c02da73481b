# Build with: uv run --group docs mkdocs build --strict
site_name: Word Game Workbench
site_dir: dist/docs
exclude_docs: |
  *.py
  __pycache__/

nav:
  - Start here: index.md
  - Guide:
      - word-hunt.md
      - boggle.md
      - spellcast.md
      - strands.md
      - phone.md
      - practice.md
      - hangman.md
      - antonemo.md
      - teachers.md
      - site.md
      - boards.md
      - customise.md
      - training.md
      - live-play.md
  - Reference:
      - reference/commands.md
      - reference/formats.md
      - reference/files.md
      - reference/keys.md
      - reference/limits.md
      - reference/systems.md
      - benchmarks.md
      - architecture.md
  # docs/reference_pages.py adds a page here for each package.
  - Python:
      - reference/python.md

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  font: false
  features: [content.code.copy, navigation.footer, navigation.sections]

markdown_extensions:
  - admonition
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: { permalink: true }

hooks: [docs/reference_pages.py]

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          options:
            docstring_style: google
            docstring_section_style: list
            filters: ["!^_", "!^send_state$"]
            inherited_members: true
            members_order: source
            separate_signature: true
            show_signature_annotations: true
            signature_crossrefs: true
            show_bases: false
            show_attribute_values: false
            show_labels: false
            show_root_heading: true
            show_root_full_path: false
            show_source: false
