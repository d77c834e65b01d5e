# skulk playtest samples/fireteam
playtest:
  script: [{set: {demo: false}, actor: player}]  # the bots take over

# skulk test samples/fireteam
tests:
  T1 soldiers hide close behind something, peek, and reload out of sight:
    seconds: 25
    seeds: 5
    actors:
      - {name: player, kind: defender, at: [41, 0, 19], facing: 180, brain: idle}
      - {name: sarge, kind: soldier, at: [27, 0, 16], squad: alpha, brain: {use: suppress}}
      - {kind: soldier, at: [27, 0, 23], squad: alpha, brain: {use: suppress}}
    script: [{target: player, actor: soldier}]
    expect:
      - {in_order: [{cue: crouch}, {hit: rifle}, {cue: reload}, {hit: rifle}], each: soldier}
      - {when: {cue: crouch}, always: wall_distance(position) < 1.5}
      - {when: {cue: reload}, always: not watched, after: 0.2, before: 1.2}

  T2 some suppress while one flanks:
    seconds: 20
    seeds: 5
    actors:
      - {name: player, kind: defender, at: [41, 0, 19], facing: 180, brain: idle}
      - {name: sarge, kind: soldier, at: [21, 0, 16], squad: alpha}
      - {kind: soldier, at: [21, 0, 19], count: 2, scatter: 2, squad: alpha}
    expect:
      - {eventually: {cue: flanking}, times: 1, before: 5}
      - {eventually: {cue: crouch}, times: [2, 20], before: 6}
      - {eventually: {hit: rifle, if: x > 40}, actor: soldier}

  T2 the flanker keeps out of the line of fire:
    seconds: 15
    actors:
      - {name: player, kind: defender, at: [41, 0, 19], facing: 180, brain: idle}
      - {name: sarge, kind: soldier, at: [20, 0, 10], squad: alpha, brain: [{move_to: {to: [47, 0, 9], hidden_from: player}}, idle]}
    expect:
      - {always: "x < 25 or x > 42 or not watched", actor: sarge}
      - {eventually: {done: move_to, result: success}}

  T3 they lead a moving target:
    seconds: 6
    actors:
      - {name: player, kind: defender, at: [42, 0, 9], brain: [{move_to: {to: [42, 0, 30], speed: 3}}, idle]}
      - {name: sarge, kind: soldier, at: [33, 0, 19], brain: [{strike: rifle}]}
    change: {kinds.soldier.strikes.rifle.projectile.spread: 0}
    expect:
      - {when: {shot: rifle}, eventually: {hit: rifle}, before: 0.6}

  T3 they hold fire for a friend:
    actors:
      - {name: player, kind: defender, at: [45, 0, 19], brain: idle}
      - {name: friend, kind: soldier, at: [40, 0, 19], brain: [{wait: 3}, {move_to: [40, 0, 22]}, idle]}
      - {name: sarge, kind: soldier, at: [35, 0, 19], brain: [{strike: rifle}]}
    expect:
      - {never: {shot: rifle}, before: 3}
      - {in_order: [{done: strike, reason: blocked}, {hit: rifle, other: player}]}

  T3 they get away from a grenade:
    seconds: 4
    seeds: 5
    actors:
      - {name: player, kind: defender, at: [50, 0, 19], facing: 180, brain: [{strike: {name: grenade, at: [36, 0, 19]}}, idle]}
      - {name: sarge, kind: soldier, at: [36.5, 0, 19], squad: alpha}
      - {kind: soldier, at: [35, 0, 20], squad: alpha}
    change: {kinds.soldier.sight.range: 5}
    expect:
      - {eventually: threatened, each: soldier}
      - {eventually: {impact: grenade}}
      - {never: {hit: grenade}}

  T4 they march in a wedge, which closes up in the door:
    seconds: 14
    actors:
      - {name: sarge, kind: soldier, at: [6, 0, 18], squad: alpha, brain: [{move_to: {to: [26.5, 0, 18], speed: 2}}, idle]}
      - {name: left, kind: soldier, at: [4, 0, 16], squad: alpha}
      - {name: right, kind: soldier, at: [4, 0, 20], squad: alpha}
    expect:
      - {always: distance_to(sarge) < 4 and x < sarge.position.x, actor: left}
      - {always: distance_to(sarge) < 4 and x < sarge.position.x, actor: right}
      - {always: distance_to(right) > 3, actor: left, after: 1, before: 3}
      - {when: abs(x - 16) < 0.3, always: abs(z - 18) < 0.7 and speed > 1, actor: soldier}
      - {always: distance_to(right) > 3, actor: left, after: 10}

  T4 they break when the leader dies:
    seconds: 16
    change: {actors.player.brain: idle}
    script: [{time: 2, damage: 99, actor: sarge}]
    expect:
      - {never: {state: broken}, before: 1.9}
      - {eventually: {cue: panic}, times: 4, before: 2.2}
      - {eventually: has_rallied and leader.alive, actor: soldier}

  T5 with no rounds, the raider fetches some:
    seconds: 15
    actors:
      - {name: player, kind: defender, at: [36, 0, 23], brain: idle}
      - {name: raider, kind: raider, at: [26, 0, 23]}
    expect:
      - {in_order: [{done: move_to, if: distance_to(ammo_box) < 0.5}, {hit: pistol}], actor: raider}
      - {never: has_club, actor: raider}

  T5 or else a club, if that is cheaper:
    seconds: 15
    actors:
      - {name: player, kind: defender, at: [47, 0, 4], brain: idle}
      - {name: raider, kind: raider, at: [40, 0, 3]}
    expect:
      - {in_order: [{done: move_to, if: distance_to(tool_rack) < 0.5}, {hit: club}], actor: raider}
      - {never: {shot: pistol}}
