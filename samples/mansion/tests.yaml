# skulk playtest samples/mansion
playtest:
  script: [{set: {demo: false}, actor: player}]  # the bots take over
  accept:
    - {finding: stuck, behind: mannequin, reason: "A frozen mannequin gives way to nobody, so it can bar a door."}

# skulk test samples/mansion
tests:
  M1 the higher branches of the monster's tree interrupt the lower:
    actors:
      - {name: monster, kind: monster, at: gallery}
      - {name: player, kind: visitor, at: hall}
    script:
      - {time: 1, noise: hall, range: 30, from: player}
    expect:
      - in_order:
          - {done: patrol, result: interrupted}
          - {cue: growl}
          - {done: move_to, result: interrupted}
          - {start: chase}
          - {hit: claw, other: player}
        actor: monster

  M2 while the monster sees the player, its destination follows:
    actors:
      - {name: monster, kind: monster, at: [9, 0, 15]}
      - {name: player, kind: visitor, at: [13, 0, 15], brain: [{patrol: {points: [[15, 0, 14], [14.6, 0, 2]], speed: 2.9}}, idle]}
    expect:
      - {always: sees and action == 'chase', actor: monster, after: 0.3, before: 4}
      - {eventually: {hit: claw, near: [14.6, 0, 2], radius: 1.6}, actor: monster}

  M2 the monster follows a noise down the stairs, to the player's floor:
    seconds: 25
    actors:
      - {name: monster, kind: monster, at: balcony}
      - {name: player, kind: visitor, at: [12, 0, 13]}  # right below it
    script:
      - {every: 3, signal: action, actor: player}
    expect:
      - {when: hit, always: y < 0.3, actor: monster}

  M3 having lost the player, it visits its search points and strikes each off:
    seconds: 20
    seeds: 5
    actors: &encounter
      - {name: monster, kind: monster, at: [9, 0, 14]}
      - {name: player, kind: visitor, at: [14, 0, 14]}
    script:
      - {time: 0.5, teleport: attic, actor: player}
    expect:
      - in_order: [{lost: player}, {start: search}, {done: search, result: success}, {emit: gave_up}]
        actor: monster
      # Each point that is left is drawn as a cross of two lines.
      - {when: {start: search}, eventually: drawn(actions) == previous(drawn(actions)) - 2, times: 3, until: {done: search}}

  M3 seeing the player interrupts the search:
    seconds: 5
    actors: *encounter
    change: {kinds.monster.sight.fov: 360}
    script:
      - {time: 0.5, teleport: attic, actor: player}
      - {time: 3, teleport: [14, 0, 13], actor: player}
    expect:
      - {in_order: [{start: search}, {done: search, result: interrupted}, {start: chase, before: 0}], actor: monster}
      - never: {emit: gave_up}

  M4 a mannequin moves only while outside the view cone, and stops within two ticks:
    seconds: 3
    actors: &stare
      - {kind: mannequin, at: [9, 0, 14]}
      - {name: player, kind: visitor, at: [15, 0, 14], facing: 180}
    script:
      - {time: 1, view: 0, actor: player}
      - {time: 2, view: 180, actor: player}
    expect:
      - {always: speed == 0, actor: mannequin, before: 1}
      - {always: speed > 1, actor: mannequin, after: 1.2, before: 2}
      - {always: speed == 0, actor: mannequin, after: 2.034}

  M4 looking at the ceiling lets a mannequin move:
    seconds: 3
    actors: *stare
    script:
      - {time: 1, view: 180, pitch: 70, actor: player}
      - {time: 2, view: 180, pitch: -20, actor: player}
    expect:
      - {always: speed > 1, actor: mannequin, after: 1.2, before: 2}
      - {always: speed == 0, actor: mannequin, after: 2.034}

  M5 the demo looks at the named objects and tours both floors, for a heat map to show:
    seconds: 40
    actors: [{name: player, kind: visitor, at: entrance, vars: {demo: true}}]
    expect:
      - in_order:
          - {done: face, near: hall}
          - {done: face, near: gallery}
          - {done: face, near: dining_room}
          - {done: patrol, near: bedroom}

  the demo is hunted:
    seconds: 120
    seeds: 3
    expect:
      - {eventually: {start: chase}, actor: monster}
      - {eventually: {start: chase}, actor: mannequin}
      - never: {done: any, reason: unreachable}
