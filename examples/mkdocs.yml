site_name: Back Room Games

theme:
  name: material
  # Fonts from another host would be missing offline.
  font: false

plugins:
  - search
  - mythcore:
      rules: [heist.py, pig.py, tricks.py]
      offline: true
