# Crowds that wait, queue and make way.
skulk: 1
level: {size: [30, 30]}
kinds:
  player: {team: players}
  walker: {}
  zombie:
    sight: 40
    strikes: {jab: {windup: 0.3, recover: 0.5}}
    brain: [{chase: {stop_at: 1.2}}, {strike: jab}]
  sentry: {brain: idle}

tests:
  chasers who cannot get in range come to rest, and are not stuck:
    seconds: 60
    seeds: 3
    actors:
      - {name: player, kind: player, at: [15, 15]}
      - {kind: zombie, at: [5, 15], count: 25, scatter: 4}
    expect:
      - {always: speed == 0, after: 15}
      - never: {done: chase, result: failure}
      - {eventually: {hit: jab, if: x > 15.8}}

  those who wait move up when there is room:
    seconds: 20
    level: {grid: "..........."}
    actors:
      - {name: player, kind: player, at: [10.5, 0.5]}
      - {name: first, kind: zombie, at: [5, 0.5]}
      - {name: second, kind: zombie, at: [3, 0.5]}
      - {name: third, kind: zombie, at: [1, 0.5]}
    script: [{time: 10, despawn: first}]
    expect:
      - {never: {hit: jab}, actor: second, before: 10}
      - {eventually: {hit: jab}, actor: second, before: 12}
      - {always: x > 8.3 and speed == 0, actor: third, after: 13}

  those who wait follow a target that walks off:
    seconds: 30
    actors:
      - {name: player, kind: player, at: [8, 15], brain: [{wait: 10}, {move_to: {to: [25, 15], speed: 2}}, idle]}
      - {kind: zombie, at: [3, 15], count: 6, scatter: 3}
    expect:
      - {always: distance < 3, actor: zombie, after: 26}

  a queue behind those who only idle is given up:
    seconds: 30
    level: {grid: "..........."}
    actors:
      - {name: player, kind: player, at: [10.5, 0.5]}
      - {name: first, kind: sentry, at: [9.6, 0.5]}
      - {name: second, kind: zombie, at: [3, 0.5]}
    expect:
      - {eventually: {done: chase, result: failure, reason: crowded}, after: 20}
      - never: {done: chase, reason: stuck}

  an idle ally steps out of a door, and goes back to its post:
    seconds: 15
    level: &door
      grid: |
        .....#.....
        .....#.....
        ...........
        .....#.....
        .....#.....
    actors:
      - {name: sentry, kind: sentry, at: [5.5, 2.5], facing: 90}
      - {name: it, kind: walker, at: [1, 1], brain: [{move_to: [10, 1]}, idle]}
    expect:
      - {eventually: {done: move_to, result: success}, before: 6}
      - {always: abs(x - 5.5) < 0.1 and abs(y - 2.5) < 0.1 and speed == 0, actor: sentry, after: 10}

  several idle allies clear a corridor:
    seconds: 25
    level:
      grid: |
        ....######....
        ....######....
        ..............
        ....######....
        ....######....
    actors:
      - {kind: sentry, at: [5.5, 2.5]}
      - {kind: sentry, at: [6.4, 2.5]}
      - {kind: sentry, at: [8.5, 2.5]}
      - {name: it, kind: walker, at: [1, 1], brain: [{move_to: [13, 1]}, idle]}
    expect:
      - {eventually: {done: move_to, result: success}}
      - never: {done: move_to, result: failure}

  an enemy, a body that the game moves and one that cannot walk all hold a door:
    seconds: 12
    level: *door
    kinds:
      enemy: {team: players, brain: idle}
      puppet: {body: {by: host}, brain: idle}
      turret: {body: {speed: 0}, brain: idle}
      ogre: {body: {radius: 0.45}, brain: [{move_to: [10, 2.5]}, idle]}
    actors:
      - {name: enemy, kind: enemy, at: [5.5, 2.5]}
      - {name: puppet, kind: puppet, at: [4.2, 1.2]}
      - {name: turret, kind: turret, at: [4.2, 3.8]}
      - {kind: ogre, at: [1, 2.5]}
    expect:
      - {always: x == 5.5 and y == 2.5, actor: enemy}
      - {always: speed == 0, actor: puppet}
      - {always: speed == 0, actor: turret}
      - eventually: {done: move_to, reason: stuck}

  small bodies make way for a large one:
    seconds: 12
    seeds: 3
    kinds:
      ogre: {body: {radius: 1.2}, brain: [{move_to: [28, 15]}, idle]}
      rat: {team: vermin, body: {radius: 0.3}, brain: idle}
      runner: {body: {radius: 0.3}, brain: {roam: {radius: 3, around: [21, 15]}}}
    actors:
      - {name: ogre, kind: ogre, at: [2, 15]}
      - {kind: rat, at: [12, 15], count: 40, scatter: 3.5}
      - {kind: runner, at: [21, 15], count: 20, scatter: 3}
    expect:
      - {eventually: {done: move_to, result: success}, actor: ogre, before: 10}
      - {always: abs(y - 15) < 0.7, actor: ogre, before: 7}

  two streams take turns at a door, and stay in front of it:
    seconds: 70
    level: &hall
      grid: |
        ................#................
        ................#................
        ................#................
        ................#................
        ................#................
        ................#................
        ................#................
        ................#................
        ................#................
        .................................
        ................#................
        ................#................
        ................#................
        ................#................
        ................#................
        ................#................
        ................#................
        ................#................
        ................#................
    kinds:
      east: {brain: [{move_to: {to: [32, 9.5], stop_at: 2}}, despawn]}
      west: {brain: [{move_to: {to: [1, 9.5], stop_at: 2}}, despawn]}
    actors:
      - {kind: east, at: [7, 9.5], count: 50, scatter: 6.5}
      - {kind: west, at: [26, 9.5], count: 50, scatter: 6.5}
    expect:
      - {eventually: {despawned: any}, times: 100}
      - {eventually: {despawned: east}, before: 30}
      - {eventually: {despawned: west}, before: 30}
      - never: {done: move_to, result: failure}
      - never: abs(y - 9.5) > 8.5

  a patrol keeps its pace through its points, and still visits each:
    actors:
      - {name: it, kind: walker, at: [1, 3], brain: [{patrol: [[5, 3], [9, 3.5], [13, 3], [13, 9], [13, 20]]}, idle]}
    expect:
      - {always: speed > 3.2, after: 0.5, before: 3.2}
      - {always: speed > 1.5, after: 0.5, before: 7}
      - in_order: ["distance_to([9, 3.5]) < 0.2", "distance_to([13, 3]) < 0.2", {done: patrol, result: success}]

  nobody lands inside a body at the end of a link:
    seconds: 15
    level:
      grid: |
        ......~~~.......
        ......~~~.......
        ......~~~.......
        ......~~~.......
        ......~~~.......
      links: [{from: [5.4, 2.5], to: [9.6, 2.5]}]
    actors:
      - {name: player, kind: player, at: [9.6, 2.5]}
      - {kind: walker, at: [2, 2.5], count: 3, scatter: 2, brain: [{move_to: {to: [15, 2.5], stop_at: 1.5}}, idle]}
    expect:
      - {always: distance_to(player) > 0.55, actor: walker}
      - {eventually: {done: move_to, result: success}, each: walker}

  at low acceleration a body still stops at stop_at:
    seconds: 30
    level:
      grid: |
        ..............................
        ..............................
        ..............................
        ##########################....
        ..............................
        ..............................
    kinds:
      barge: {body: {acceleration: 1, speed: 5}, sight: {range: 99, through_walls: true}}
    actors:
      - {name: player, kind: player, at: [22, 1]}
      - {name: a, kind: barge, at: [1, 1], brain: [{chase: {stop_at: 3}}, idle]}
      - {name: b, kind: barge, at: [1, 2.3], brain: [{move_to: {to: [14, 2.3], stop_at: 2}}, idle]}
      - {name: c, kind: barge, at: [10, 5], brain: [{chase: {stop_at: 4}}, idle]}
    expect:
      - {always: abs(distance_to(player) - 3) < 0.1, actor: a, after: 25}
      - {always: abs(x - 12) < 0.1, actor: b, after: 25}
      - {always: abs(distance_to(player) - 4) < 0.1, actor: c, after: 25}

  a body exactly as wide as a corridor fits:
    seconds: 15
    level:
      grid: |
        ...#####...
        ......##...
        ...##.##...
        ...##......
        ...#####...
    kinds: {barrel: {body: {radius: 0.5}}}
    actors: [{kind: barrel, at: [1, 4], brain: [{move_to: [10, 1]}, idle]}]
    expect:
      - {eventually: {done: move_to, result: success}, before: 8}

  walkers bound for one link or one point get in line:
    seconds: 30
    seeds: 3
    level:
      grid: |
        ........~~~.....
        ........~~~.....
        ........~~~.....
        ........~~~.....
        ........~~~.....
      links: [{from: [6.5, 2.5], to: [12, 2.5]}]
    actors: [{kind: walker, at: [3, 2.5], count: 12, scatter: 3, brain: [{move_to: {to: [15, 2.5], speed: 1.5}}, despawn]}]
    expect:
      - {eventually: {despawned: walker}, times: 12}
      - never: {done: move_to, result: failure}

  two streams get through a bent corridor, where there is no room to take turns:
    seconds: 25
    seeds: 3
    level:
      grid: |
        ....#######....
        ........###....
        ....###.###....
        ....###.###....
        ....###........
        ....#######....
    actors:
      - {kind: walker, at: [2, 3], count: 3, scatter: 2, brain: [{move_to: {to: [14, 1], stop_at: 1}}, despawn]}
      - {kind: walker, at: [13, 3], count: 3, scatter: 2, brain: [{move_to: {to: [1, 5], stop_at: 1}}, despawn]}
    expect:
      - {eventually: {despawned: walker}, times: 6}

  a fighter squeezes past an archer in a long corridor, who keeps its place:
    seconds: 15
    level: {grid: "........................"}
    kinds:
      archer: {extends: zombie, strikes: {jab: {range: 9}}, brain: [{chase: {stop_at: 8}}, {strike: jab}]}
    actors:
      - {name: player, kind: player, at: [20, 0.5]}
      - {kind: archer, at: [12.2, 0.5]}
      - {kind: zombie, at: [5, 0.5]}
    expect:
      - {eventually: {hit: jab}, actor: zombie, before: 9}
      - {always: distance > 6.5, actor: archer}

  a swinging gate does not keep a walker pacing:
    seconds: 60
    level:
      grid: |
        ..............................
        ##.########################.##
        ..............................
      gates: {door: {box: [[2, 1], [3, 2]]}}
    actors: [{kind: walker, at: [14, 0.5], brain: [{move_to: [3, 2.5]}, idle]}]
    script: [{time: 2, every: 4, close: door}, {time: 4, every: 4, open: door}]
    expect:
      - eventually: {done: move_to, result: success}

  a large body gets through a horde of small ones:
    seconds: 30
    seeds: 3
    kinds:
      rat: {extends: zombie, body: {radius: 0.25}}
      ogre: {body: {radius: 0.8}, brain: [{move_to: [27, 15]}, {move_to: [3, 15]}, idle]}
    actors:
      - {name: player, kind: player, at: [15, 13.4]}
      - {kind: rat, at: [15, 18], count: 30, scatter: 3}
      - {name: ogre, kind: ogre, at: [3, 15]}
    expect:
      - {eventually: {done: move_to, result: success}, times: 2, actor: ogre, before: 20}
      - never: {done: chase, result: failure}
      - {always: speed == 0, after: 26}

  archers spread along their range:
    seconds: 18
    seeds: 5
    kinds: {archer: {sight: 40, brain: [{chase: {stop_at: 6}}, idle]}}
    actors:
      - {name: player, kind: player, at: [17, 15]}
      - {kind: archer, at: [4, 12], count: 20, scatter: 3}
    expect:
      - {eventually: {done: chase, result: success}, each: archer}

  a walker rests against a player who fills the mouth of a passage:
    seconds: 3
    seeds: 5
    level:
      grid: |
        .....#####.....
        .....#####.....
        ...............
        .....#####.....
        .....#####.....
    kinds: {wolf: {body: {acceleration: 100}}}
    actors:
      - {name: player, kind: player, at: [5.2, 2.5]}
      - {kind: wolf, at: [3, 2.5], scatter: 1, brain: [{move_to: [13, 2.5]}, idle]}
    expect: [{always: speed < 0.5, actor: wolf, after: 1.5}]
