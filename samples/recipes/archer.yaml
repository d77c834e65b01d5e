# An archer who takes cover, peeks out to shoot, and keeps its distance.
skulk: 1
level:
  grid: |
    ............................
    ............................
    ......#...........#.........
    ......#...........#.........
    ............................
    ............................
    ............................
    ....#............#......#...
    ....#............#......#...
    ............................
    ............................
    ............................
    .........#.........#........
    .........#.........#........
    ............................
    ............................

kinds:
  knight: {team: players}

  archer:
    body: {speed: 4}
    sight: {range: 16, memory: 10, track: true}
    strikes:
      arrow: {damage: 8, range: 16, windup: 0.6, recover: 0.2}
    vars:
      cover: {type: point}
      peek: {type: point}
    brain:
      priority:
        - {name: back off, if: distance < 4, flee: {distance: 9, speed: 5}}
        - {name: fight, while: knows, do: [{use: hide}, {use: shoot}]}
        - {name: fight in the open, if: sees, strike: arrow}
        - {wait: 0.5}

brains:
  hide:
    do:
      # `claim` keeps other archers from the same spot.
      - find: {into: cover, within: 10, hidden_from: target, distance: 9, claim: true}
      - move_to: cover
      - cue: crouch
      - wait: [1, 2]

  shoot:
    do:
      - find: {into: peek, within: 3, visible_from: target}
      - move_to: {to: peek, look: target}
      - strike: arrow

actors:
  - {name: player, kind: knight, at: [10, 7.5]}
  - {kind: archer, at: [21, 5]}
  - {kind: archer, at: [21, 10]}

tests:
  each archer hides, peeks to shoot, and hides again:
    seconds: 20
    seeds: 5
    expect:
      - {in_order: [{cue: crouch}, {hit: arrow}, {cue: crouch}, {hit: arrow}], each: archer}
      - {when: {cue: crouch}, always: not sees, after: 0.2, before: 0.9}
      - {when: {cue: crouch}, always: spacing > 0.9}

  an archer backs off from a knight who comes close:
    seconds: 8
    seeds: 5
    actors:
      - {name: player, kind: knight, at: [12, 7.5]}
      - {kind: archer, at: [14, 7.5]}
    expect:
      - {in_order: [{done: flee, if: distance > 8.5}, {hit: arrow}], actor: archer}
      - {when: strike, always: distance > 4}

  with no cover, an archer shoots from the open:
    level: {size: [28, 16]}
    expect:
      - {eventually: {hit: arrow}, each: archer, before: 2}
