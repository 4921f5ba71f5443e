emblems:
  tool:
    close: cancel
    dice: rolling-dices
    invite: three-friends
    log: scroll-unfurled
    menu: hamburger-menu
    pieces: papers
    restart: cycle
    rule: info
    search: magnifying-glass
    suggest: light-bulb
    undo: anticlockwise-rotation
