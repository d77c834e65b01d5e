# skulk playtest samples/dungeon
playtest:
  script: [{set: {demo: false}, actor: player}]  # the bots take over

# skulk test samples/dungeon
tests:
  D1 the king turns on whoever has hurt him most, and obeys a taunt:
    seconds: 6
    actors:
      - {name: king, kind: king, at: throne}
      - {name: knight, kind: knight, at: [35, 7.5], brain: idle}
      - {name: player, kind: hero, at: [37, 10.5], brain: idle}
    script:
      - {time: 1, damage: 10, actor: king, from: knight}
      - {time: 2, damage: 30, actor: king, from: player}
      - {time: 4, signal: taunt, actor: king, from: knight}
    expect:
      - {always: target == knight, actor: king, before: 2, after: 0.2}
      - {always: target == player, actor: king, after: 2.2, before: 4}
      - {always: target == knight, actor: king, after: 4.2}

  D1 at the end of his leash he goes home and heals:
    seconds: 14
    actors:
      - {name: king, kind: king, at: throne, facing: 180}
      - {name: player, kind: hero, at: [32.5, 8], brain: [{move_to: {to: [3, 5], speed: 3}}, idle]}
    script: [{time: 1, damage: 50, actor: king, from: player}]
    expect:
      - in_order: [{state: going_home, if: health == max_health - 50}, {state: waiting, if: health == max_health and distance_to(home) < 2}]
        actor: king

  D2 the healer tends the most wounded ally:
    seconds: 3
    actors:
      - {name: healer, kind: healer, at: crypt}
      - {name: grazed, kind: monster, at: [17.5, 7.5]}
      - {name: mauled, kind: monster, at: [16, 13]}
    script: [{damage: 3, actor: grazed}, {damage: 18, actor: mauled}]
    expect:
      - {eventually: health == 12, actor: mauled}
      - {always: health == 17, actor: grazed}

  D2 the summoner keeps three imps alive:
    seconds: 14
    actors:
      - {name: summoner, kind: summoner, at: [20, 7.5], vars: {level: 2}}
      - {name: player, kind: hero, at: [11, 7.5], brain: idle}
    script: [{time: 7, damage: 99, actor: imp}]
    expect:
      - {eventually: {spawned: imp}, times: 3, before: 7}
      - {eventually: {spawned: imp}, times: 3, after: 7}
      - {always: max_health == 16, actor: imp}

  D3 the charge keeps its line, and stuns:
    seconds: 3
    actors:
      - {name: king, kind: king, at: throne, facing: 180}
      - {name: player, kind: hero, at: [31, 7.5]}
      - {name: knight, kind: hero, at: [29.5, 8]}
    expect:
      - {when: {start: dash}, always: abs(y - 7.5) < 0.01, actor: king, before: 0.75}
      - {eventually: {hit: gore}, times: 2}
      - {eventually: time < stunned_until, actor: player}

  D3 the cleave hits all ahead, and throws them back:
    seconds: 1.5
    actors:
      - {name: king, kind: king, at: [33, 7.5]}
      - {name: player, kind: hero, at: [35, 7.5]}
      - {name: beside, kind: hero, at: [34.6, 9.2]}
      - {name: behind, kind: hero, at: [30.5, 7.5]}
    expect:
      - {eventually: distance_to(king) > 3.9 and health == 141, actor: player}
      - {eventually: distance_to(king) > 3.9 and health == 141, actor: beside}
      - {always: health == 150, actor: behind}

  D3 frost slows for two seconds:
    seconds: 5
    actors: [{name: player, kind: hero, at: [2, 5], vars: {demo: true}}]
    script: [{time: 0.5, signal: slow, actor: player}]
    expect:
      - {always: speed < 2.1, actor: player, after: 0.9, before: 2.5}
      - {eventually: speed > 4.4, actor: player, after: 2.5}

  D4 stats follow the level, and a difficulty that changes:
    seconds: 6
    actors:
      - {name: player, kind: hero, at: crypt, brain: idle}
      - {name: old, kind: monster, at: [17.2, 7.5], facing: 180, vars: {level: 3}}
    script:
      - {time: 3, set_global: {difficulty: 2}}
      - {time: 3.1, spawn: monster, at: [40, 2]}
    expect:
      - {always: max_health == 60, actor: old}
      - {eventually: max_health == 40, actor: monster}
      - {eventually: {hit: claw, damage: 6}, before: 3}
      - {eventually: {hit: claw, damage: 12}, after: 3}
      - {never: {hit: claw, damage: 6}, after: 3.1}
