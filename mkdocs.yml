site_name: Mythcore
site_description: Five tabletop games to play in your browser, and their rules with live dice and exact odds.
# Instant navigation, which keeps the engine running between pages, needs the true address.
site_url: !ENV [MYTHCORE_SITE_URL, null]

# No web fonts from elsewhere, and no repo_url: each would make third-party requests.
theme:
  name: material
  custom_dir: overrides
  static_templates: [join.html]
  font: false
  logo: assets/icons/icon.svg
  favicon: assets/icons/icon.svg
  features:
    - navigation.instant
    - navigation.tabs
    - navigation.sections
    - navigation.footer
    - toc.integrate
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark colours}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light colours}

exclude_docs: |
  *.d.ts
  /assets/phones/
  look.yml
  synonyms.yml

plugins:
  - mkdocstrings:
      enable_inventory: false
      handlers:
        python:
          options:
            heading_level: 3
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            show_labels: false
            members_order: source
            docstring_section_style: list
            separate_signature: true
            show_signature_annotations: true
            # A longer signature would be handed to a formatter, if one happened to be installed.
            line_length: 1000
  - mythcore-engine
  - mythcore-styles
  - mythcore-widgets
  - mythcore-tables
  - mythcore-diagrams
  - mythcore-questions
  - mythcore-glossary
  - mythcore-search
  - mythcore-citations
  - mythcore-policy
  - mythcore-offline

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.emoji:
      emoji_index: !!python/name:material.extensions.emoji.twemoji
      emoji_generator: !!python/name:material.extensions.emoji.to_svg
  - toc:
      permalink: true
      toc_depth: 2

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

nav:
  - Home: index.md
  - Dice: dice.md
  - Mythender:
      - About Mythender: mythender/index.md
      - Learn: mythender/learn.md
      - Play: mythender/play.md
      - Before you play:
          - mythender/premise.md
          - mythender/characters.md
          - mythender/hearts.md
          - mythender/pasts.md
          - mythender/fates.md
      - The battle:
          - mythender/rounds.md
          - mythender/actions.md
          - mythender/weapons.md
          - mythender/blights.md
          - mythender/corruption.md
          - mythender/push-forward.md
          - mythender/wounds.md
          - mythender/death.md
          - mythender/gifts.md
          - mythender/myths.md
          - mythender/rage.md
          - mythender/aftermath.md
      - The adventure:
          - mythender/adventure.md
          - mythender/moments.md
          - mythender/feats.md
          - mythender/murder.md
          - mythender/falling.md
          - mythender/optional.md
      - For the Mythmaster:
          - mythender/thorberge.md
          - mythender/mythmaster.md
          - mythender/norden.md
          - mythender/campaigns.md
          - mythender/own-myths.md
          - mythender/home-made.md
      - Reference:
          - mythender/example.md
          - mythender/tactics.md
          - mythender/playsheet.md
          - Questions: mythender/questions.md
          - Quick reference: mythender/quick-reference.md
          - Glossary: mythender/glossary.md
          - For programmers: mythender/programming.md
  - MythWatch:
      - About MythWatch: mythwatch/index.md
      - Learn: mythwatch/learn.md
      - Play: mythwatch/play.md
      - The rules:
          - mythwatch/mythmakers.md
          - mythwatch/stunts.md
          - mythwatch/resolve.md
          - mythwatch/setbacks.md
          - mythwatch/turns.md
          - mythwatch/guiding.md
          - mythwatch/legends.md
      - Reference:
          - mythwatch/chart.md
          - mythwatch/own-legends.md
          - mythwatch/print.md
          - Questions: mythwatch/questions.md
          - Quick reference: mythwatch/quick-reference.md
          - Glossary: mythwatch/glossary.md
          - For programmers: mythwatch/programming.md
  - Story Fight:
      - About Story Fight: storyfight/index.md
      - Learn: storyfight/learn.md
      - Play: storyfight/play.md
      - The rules:
          - storyfight/rounds.md
          - storyfight/chain.md
          - storyfight/fate.md
          - storyfight/blocking.md
          - storyfight/influence.md
          - storyfight/aspects.md
          - storyfight/decks.md
      - Reference:
          - storyfight/cards.md
          - storyfight/sets.md
          - storyfight/print.md
          - Questions: storyfight/questions.md
          - Quick reference: storyfight/quick-reference.md
          - Glossary: storyfight/glossary.md
          - For programmers: storyfight/programming.md
  - Mytho TITAN:
      - About Mytho TITAN: titan/index.md
      - Learn: titan/learn.md
      - Puzzles: titan/puzzles.md
      - Play: titan/play.md
      - The Mytho rules:
          - titan/strikes.md
          - titan/withdrawal.md
          - titan/magic.md
          - titan/new-creatures.md
      - The base battle:
          - titan/battle.md
          - titan/pieces.md
          - titan/battlelands.md
          - titan/movement.md
          - titan/carry-over.md
          - titan/rangestrikes.md
          - titan/sight.md
          - titan/hazards.md
          - titan/ending.md
      - Reference:
          - Questions: titan/questions.md
          - Quick reference: titan/quick-reference.md
          - Glossary: titan/glossary.md
          - For programmers: titan/programming.md
  - Myth Dimensions:
      - About Myth Dimensions: dimensions/index.md
      - Learn: dimensions/learn.md
      - Play: dimensions/play.md
      - The rules:
          - dimensions/set-up.md
          - dimensions/characters.md
          - dimensions/turn.md
          - dimensions/travel.md
          - dimensions/contests.md
          - dimensions/encounters.md
          - dimensions/missions.md
          - dimensions/foes.md
          - dimensions/playing-cards.md
      - Reference:
          - dimensions/cards.md
          - dimensions/balance.md
          - dimensions/print.md
          - Questions: dimensions/questions.md
          - Quick reference: dimensions/quick-reference.md
          - Glossary: dimensions/glossary.md
          - For programmers: dimensions/programming.md
  - Lab: lab.md
  - Saved: saved.md
  - Guide:
      - For players:
          - guide/playing.md
          - guide/phones.md
          - guide/search.md
          - guide/bots.md
          - guide/saves.md
          - guide/offline.md
          - guide/promises.md
      - For hosts:
          - guide/hosting.md
          - guide/widgets.md
          - guide/embedding.md
          - guide/own-rules.md
      - For programmers:
          - guide/command-line.md
          - guide/python.md
          - guide/sdk.md
          - guide/reference.md
          - guide/files.md
          - guide/limits.md
          - guide/public.md
          - guide/speed.md
          - guide/architecture.md
  - Credits: credits.md
