# skulk playtest samples/arena
playtest:
  script: [{set: {demo: false}, actor: player}]  # the bots take over
  rules:
    - {always: "count(action == 'chase') <= 2", actor: fighter}

# skulk test samples/arena
tests:
  A1 a few fighters patrol near their nest from the start:
    seconds: 30
    seeds: 3
    change: {actors.player.at: [3, 0, 37], actors.player.vars.demo: false}
    expect:
      - {always: count(state == 'idle') == 2 and distance_to(west) < 4.3, actor: fighter}
      - {eventually: {done: roam, result: success}, times: [3, 30], each: fighter}

  A1 a fighter is idle, then alerted, then searching:
    seconds: 20
    actors:
      - {kind: fighter, at: west}
      - {name: player, kind: hero, at: [37, 0, 37]}
    script:
      - {time: 1, teleport: middle, actor: player}
      - {time: 2, teleport: [37, 0, 37], actor: player}
    expect:
      - in_order: [{state: idle}, {state: alerted, after: 0.9}, {state: searching}, {done: search}, {state: idle}]
        actor: fighter

  A2 two kinds share the decisions to follow or else circle, and to attack or not:
    seconds: 25
    seeds: 3
    actors:
      - {name: player, kind: hero, at: middle}
      - {kind: fighter, at: [16, 0, 20], count: 2, scatter: 2}
      - {kind: brute, at: [24, 0, 20]}
    change: {kinds.hero.health: 9999}
    expect:
      - {in_order: [{start: chase}, strike, {start: circle}], each: fighter}
      - {in_order: [{start: chase}, strike, {start: circle}], each: brute}
      - {when: {start: circle}, always: action != 'chase'}
      - {never: {strike: any, if: distance > 3}}

  A3 left and right do equal damage and alternate:
    seconds: 30
    actors:
      - {name: player, kind: hero, at: middle}
      - {kind: fighter, at: west, vars: {basic: 100, double: 0, heavy: 0}}
    expect:
      - {when: {strike: left}, never: {strike: left}, until: {strike: right}}
      - {when: {strike: right}, never: {strike: right}, until: {strike: left}}
      - {eventually: {hit: left, damage: 5}, times: [3, 30]}
      - {eventually: {hit: right, damage: 5}, times: [3, 30]}
      - {never: {strike: heavy}}

  A3 the pause between attacks is random, between its minimum and maximum:
    seconds: 40
    actors:
      - {name: player, kind: hero, at: middle}
      - {kind: fighter, at: west, vars: {double: 0, heavy: 0}}
    change: &endless_turn {kinds.hero.health: 9999, brains.melee.params.turn: 999}
    expect:
      - {when: {done: strike}, never: strike, before: 0.49}
      - {when: {done: strike}, eventually: strike, before: 1.15}
      - eventually: {strike: any, if: time - previous(time) < 1.2}  # a strike takes 0.5 s
      - eventually: {strike: any, if: time - previous(time) > 1.4}

  A3 double is left then right, quickly:
    actors:
      - {name: player, kind: hero, at: middle}
      - {kind: fighter, at: west, vars: {basic: 0, double: 100, heavy: 0}}
    change: *endless_turn
    expect:
      - {when: {hit: quick_left}, eventually: {hit: quick_right}, before: 0.3}

  A3 percentages choose the attack, and heavy does the most:
    seconds: 200
    actors:
      - {name: player, kind: hero, at: middle}
      - {kind: fighter, at: west}
    change: *endless_turn
    expect:  # of about 140 attacks
      - {eventually: {hit: any, damage: 5}, times: [65, 105]}
      - {eventually: {hit: quick_left}, times: [20, 50]}
      - {eventually: {hit: heavy, damage: 15}, times: [8, 34]}

  A4 fighters take turns to go in:
    seconds: 20
    seeds: 3
    actors:
      - {name: player, kind: hero, at: middle}
      - {kind: fighter, at: [15, 0, 20], count: 6, scatter: 3}
    change: {kinds.hero.health: 9999}
    expect:
      - {always: count(action == 'chase') <= 2, actor: fighter}
      - {eventually: hit, each: fighter}

  A4 those who wait run in an evenly spaced ring:
    seeds: 3
    actors:
      - {name: player, kind: hero, at: middle}
      - {kind: fighter, at: [15, 0, 20], count: 6, scatter: 3, brain: {circle: 4}}
    expect:  # six on a ring of 4 m stand 4 m apart
      - {always: abs(distance - 4) < 0.5 and abs(spacing - 4) < 0.6 and speed > 1, actor: fighter, after: 7}

  A5 a nest's spawn point, patrol radius and trigger radius are drawn:
    seconds: 0.1
    expect:
      - {always: "drawn(spawners, purple) > 0 and drawn(spawners, green) > 0", actor: player}

  A5 waves come one at a time, each when the last is gone:
    seconds: 14
    change: {actors.player.at: [13, 0, 19], actors.player.vars.demo: false}
    script:
      - {time: 6, damage: 100, actor: fighter}
    expect:
      - {eventually: {spawned: fighter}, times: 3, after: 0.05, before: 6}
      - {eventually: {spawned: fighter}, times: 5, after: 6}
      - {when: {spawned: fighter, if: time > 0.05}, always: time - previous(time) > 0.99}
      - in_order: [{wave: west_nest, number: 1}, {cleared: west_nest, after: 5}, {wave: west_nest, number: 2}]

  A5 no wave comes while the fighters are not alerted:
    change: {actors.player.at: [13, 0, 22], actors.player.vars.demo: false, kinds.fighter.sight.range: 1}
    expect:
      - never: wave

  A5 no wave comes while the player is outside the trigger:
    change: {actors.player.at: [3, 0, 37], actors.player.vars.demo: false, kinds.fighter.sight.range: 40}
    expect:
      - {eventually: {state: alerted}, each: fighter}
      - never: wave

  A6 spawning takes a position, facing and scale, and an empty pool refuses:
    seconds: 3
    actors: [{kind: brute, at: east, count: 2, scatter: 2}]
    change: {kinds.brute.brain: idle}
    script:
      - {time: 1, spawn: brute, at: middle, facing: 90, scale: 1.5}
      - {time: 2, spawn: brute, at: west, refused: true}
    expect:
      - eventually: {spawned: brute, near: middle, radius: 0.1, if: facing == 90 and scale == 1.5}

  A6 a spawner waits for room in the pool:
    seconds: 8
    change: {actors.player.at: [13, 0, 19], actors.player.vars.demo: false, kinds.fighter.pool: 3}
    script:
      - {time: 4, damage: 100, actor: fighter}
    expect:
      - {eventually: {spawned: fighter}, times: 1, after: 0.05, before: 4.9}
      - {eventually: {spawned: fighter}, times: 2, after: 4.9}

  A6 the dead return to the pool, and a reused fighter remembers nothing:
    seconds: 4
    actors:
      - {name: player, kind: hero, at: middle}
      - {kind: fighter, at: west, vars: {heavy: 99}}
    change: {kinds.fighter.pool: 1}
    script:
      - {time: 1, damage: 100, actor: fighter}
      - {time: 3, spawn: fighter, at: [3, 0, 3]}
    expect:
      - in_order: [{state: alerted}, {died: fighter}, {despawned: fighter, after: 0.9, before: 1.1}]
      - {always: state == 'idle' and not knows and health == 30 and heavy == 15, actor: fighter, after: 3.2}

  the demo clears both nests:
    seconds: 150
    seeds: 3
    expect:
      - eventually: {cleared: west_nest, number: 2}
      - eventually: {cleared: east_nest, number: 2}
