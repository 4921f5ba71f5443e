# A field notebook: squared paper, blue-black ink, and a cover of green cloth.
font: {package: kalam, weight: 700, scale: 100}

light:
  page: "#f7f2e2"
  panel: "#fffdf6"
  well: "#efe7cf"
  line: "#d6cbab"
  edge: "#857c62"
  ink: "#1c2738"
  soft: "#535b61"
  accent: "#1d5c4d"
  on-accent: "#fffdf6"
  tint: "#e1eedd"
  bar: "#8db5a3"
  good: "#1c6a38"
  bad: "#ab2a20"
  bad-tint: "#fae8df"
  note: "#7a5200"
  night: "#1b3a33"
  gold: "#efc45a"

dark:
  page: "#131c1b"
  panel: "#1c2826"
  well: "#25322f"
  line: "#374844"
  edge: "#778b84"
  ink: "#efe9d6"
  soft: "#b3bcb0"
  accent: "#93d4b8"
  on-accent: "#10211c"
  tint: "#25443a"
  bar: "#4f8571"
  good: "#86d69b"
  bad: "#ff9e8c"
  bad-tint: "#40241f"
  note: "#ecc66e"
  night: "#0c1513"
  gold: "#efc45a"

emblems:
  game: compass
  # Each ready-made Mythmaker's emblem is their Anchor.
  mythmaker:
    default: compass
    Anouk: spectacles
    Bram: ringing-bell
    Chidi: ticket
    Dewi: knot
    Emre: chess-knight
    Fenna: key
    Goran: waterskin
    Hana: paper-crane
  # A player's own Mythmaker gets one of these. They are listed in web/portraits.py too.
  creature:
    fox: fox-head
    raven: raven
    deer: deer-head
    hare: rabbit-head
    wolf: wolf-head
    owl: owl
    turtle: turtle
    butterfly: butterfly
    frog: frog
    hedgehog: hedgehog
    squirrel: squirrel
    snail: snail
  legend:
    default: open-book
    Thirteen Hundred Metres: galleon
    The Dancing Summer: ringing-bell
    The Singing Sands: camel
  # The scenes of the lesson's legend.
  lesson:
    default: cheese-wedge
    London, 1666: fire
    The cellar: stairs
    Tower Street: old-wagon
    The churchyard: tombstone
    Seething Lane: spade
  move:
    legend: open-book
    stunt: dice-six-faces-six
    lose: broken-heart
    sleep: night-sleep
    turning-point: direction-signs
    turns: stopwatch
    next-turn: next-button
    stop-turns: halt
    new-story: quill-ink
