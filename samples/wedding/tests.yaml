# skulk playtest samples/wedding
playtest:
  script: [{set: {demo: false}, actor: player}]  # the bots take over
  accept:
    - {finding: stuck, in: beeline, reason: "Guests know no paths, so pews and walls are the groom's defence."}
    - {finding: stuck, in: ram, reason: "Kamikazes know no paths either."}

# skulk test samples/wedding
tests:
  W1 a guest goes straight, without turning or overshooting:
    seconds: 5
    actors:
      - {kind: guest, at: [18, 16.5], facing: 90}
      - {name: player, kind: groom, at: [24, 16.5]}
    expect:
      - {always: abs(y - 16.5) < 0.01 and x < 23.05 and facing == 90, actor: guest}
      - {in_order: [{done: beeline, result: success, if: distance < 1.2}, hit], actor: guest}

  W1 the pond stops a guest, who finds no way round:
    actors:
      - {kind: guest, at: [26, 6.2]}
      - {name: player, kind: groom, at: [26, 12.5]}
    expect:
      - {always: sees and y < 6.7, actor: guest, after: 0.2}
      - never: hit

  W2 a guest who has discovered the player follows until in range:
    seconds: 14
    actors:
      - {kind: guest, at: [6, 16.5]}
      - {name: player, kind: groom, at: [20, 16.5]}
    script:
      - {time: 1, teleport: [12, 16.5], actor: player}
      - {time: 1.5, teleport: [28, 16.5], actor: player}  # far out of sight
    expect:
      - {always: not moving, actor: guest, before: 1}
      - {always: moving, actor: guest, after: 1.5, until: distance < 1.3}
      - {eventually: hit, actor: guest}

  W2 a guest follows until it dies:
    seconds: 2
    actors:
      - {kind: guest, at: [18, 16.5]}
      - {name: player, kind: groom, at: [24, 16.5]}
    script:
      - {time: 1, damage: 10, actor: guest}
    expect:
      - in_order: [{start: beeline}, {done: beeline, result: interrupted, after: 0.8}, {despawned: guest, before: 0.1}]
        actor: guest

  W2 melee and shooting guests differ in range:
    seconds: 6
    actors:
      - {kind: guest, at: [17.5, 16.5]}
      - {kind: shooter, at: [30.5, 16.5]}
      - {name: player, kind: groom, at: [24, 16.5]}
    expect:
      - {when: hit, always: distance < 1.3, actor: guest}
      - {when: shot, always: abs(distance - 5) < 0.25, actor: shooter}
      - {when: shot, eventually: hit, after: 0.4, before: 0.7, actor: shooter}

  W3 the bride turns, and drives over every obstacle until she catches him:
    seconds: 22
    actors:
      - {name: bride, kind: bride, at: [2, 3], facing: 180}
      - {name: player, kind: groom, at: [24, 3]}  # beyond three pews, a wall and a table
    expect:
      - in_order:
          - {start: ram}
          - {if: facing < 10 or facing > 350, after: 1}
          - {if: abs(x - 15.5) < 0.1 and y < 5.5}  # inside the wall
          - {emit: caught, other: player, if: distance < 1.1}
        actor: bride

  W3 a kind sets the angle at which its art points:
    seconds: 4
    actors:
      - {name: bride, kind: bride, at: [18, 2], facing: 90}
      - {name: player, kind: groom, at: [18, 20]}
    expect:
      - {always: facing == 90 and art_rotation == 0, actor: bride}

  W4 a kamikaze rams the player, does damage and is gone:
    seconds: 4
    actors:
      - {kind: kamikaze, at: [18, 16.5], facing: 180}
      - {name: player, kind: groom, at: [24, 16.5]}
    expect:
      - in_order: [{done: ram, result: success}, {hit: attack, damage: 15}, {despawned: kamikaze, before: 0.1}]
        actor: kamikaze
      - {eventually: health == 85, actor: player}

  the action key makes the guests near by duck:
    seconds: 3
    actors:
      - {kind: guest, at: [19, 16.5]}
      - {name: player, kind: groom, at: [24, 16.5]}
    script:
      - {time: 1, signal: action, actor: player}
    expect:
      - {in_order: [moving, {cue: duck}, not moving, {start: beeline}], actor: guest}

  the groom escapes if he has the keys:
    seconds: 3
    actors: [{name: player, kind: groom, at: car}]
    script:
      - {time: 1, teleport: keys, actor: player}
      - {time: 2, teleport: car, actor: player}
    expect:
      - in_order: [{cue: jingle}, {emit: escaped}]

  the demo fetches the keys, with a horde at its heels:
    seconds: 20
    expect:
      - {eventually: has_keys, actor: player}
      - {eventually: count(knows) >= 6, actor: guest}
