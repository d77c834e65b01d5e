# skulk test samples/siege
tests:
  H1 the director builds up, peaks and rests by the pressure:
    seconds: 60
    seeds: 3
    change: {actors.player.brain: idle, kinds.survivor.health: 5000}
    script: [{time: 30, damage: 99, actor: zombie}, {time: 30, damage: 99, actor: runner}]
    expect:
      - in_order:
          - {state: build_up}
          - {state: peak, if: pressure > 0.3}
          - {state: rest, if: pressure == 1}
          - {state: build_up, if: pressure < 0.2 and horde == 80}
        actor: director
      - {never: {spawned: zombie}, after: 20, before: 35}

  H1 mixed kinds appear just out of sight:
    seconds: 20
    seeds: 3
    expect:
      - {eventually: {spawned: runner}}
      - {when: {spawned: zombie}, always: not watched and distance_to(player) > 12 and distance_to(player) < 32}

  H2 two thousand close in, and those at the back wait:
    seconds: 40
    actors:
      - {name: player, kind: survivor, at: square, brain: idle}
      - {kind: zombie, at: square, count: 2000, scatter: 55}
    change: {kinds.survivor.health: 100000}
    expect:
      - {eventually: count(distance < 30 and not moving) > 1800, actor: zombie, after: 35}
      - {eventually: {hit: bite}, after: 39}
      - {never: {done: chase, result: failure}}

  H3 they go round a barricade while that is cheap:
    seconds: 12
    actors:
      - {name: player, kind: survivor, at: square, facing: 0}
      - {kind: zombie, at: [60, 36], count: 6, scatter: 2}
    change: {kinds.survivor.sight.range: 0.1}
    script: [{time: 1, signal: action, actor: player}]
    expect:
      - {eventually: {spawned: barricade}, before: 1.2}
      - {eventually: player.health < 300, actor: player}
      - {always: health == 30, actor: barricade}

  H3 they break the one that is in their way:
    seconds: 25
    seeds: 3
    actors:
      - {name: player, kind: survivor, at: square, brain: idle}
      - {name: east, kind: barricade, at: [49.6, 36], facing: 0}
      - {name: south, kind: barricade, at: [48, 37.6], facing: 90}
      - {name: west, kind: barricade, at: [46.4, 36], facing: 180}
      - {name: north, kind: barricade, at: [48, 34.4], facing: 270}
      - {kind: zombie, at: [60, 36], count: 6, scatter: 2}
    expect:
      - {eventually: died, actor: east}
      - {always: health == 30, actor: west}
      - {always: health == 300 or not east.alive, actor: player}
      - {eventually: health < 300, actor: player}
