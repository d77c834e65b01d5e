# skulk playtest samples/siege
playtest:
  script: [{set: {demo: false}, actor: player}]  # the bots take over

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
