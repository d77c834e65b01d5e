# Uses every part of the language once.
skulk: 1
tick_rate: 30
level:
  grid: |
    ............
    ....#..~....
    ....#.......
    ............
  gates: {door: {box: [[9, 0], [10, 4]], open: false, stops_eyes: false}}
  areas: {mud: {polygon: [[5, 0], [7, 0], [7, 2]], cost: 3}}
  links: [{name: hop, from: [3.5, 1.5], to: [5.5, 1.5], both_ways: false, cost: 1, call: jump}]
marks:
  well: {at: [2, 2], radius: 1}
  beat: {points: [[1, 1], [3, 3]]}
teams: {props: {hostile: []}}
actions:
  jump: {params: {power: 1, onto: {type: point}}, body: true, stand_in: {wait: power / 2}}
brains:
  melee:
    params: {reach: 2, blow: jab, after: idle}
    do: [{chase: {stop_at: reach - 0.5}}, {strike: blow, cooldown: [1, 2], at_most: 2}, after]
kinds:
  hero: {team: players, body: {by: host}, health: {max: 9, by: host}}
  crate: {team: props, body: {ghost: true}}
  orc: &orc
    body: {radius: 0.3, speed: 3}
    sight: {range: 6, fov: 120, memory: forever, track: true}
    hearing: {range: 8}
    health: {max: 20, linger: 1}
    strikes: {jab: {damage: 2, range: 2, windup: 0.1}}
    vars: {anger: 0, mood: calm, awake: true, post: {type: point}, friend: {type: actor}, way: beat}
    costs: {mud: never}
    pool: 6
    brain:
      machine:
        resume: true
        go: [{to: fight, if: sees or got(hurt), from: [guard]}]
        states:
          guard:
            enter: [{set: {anger: "min(anger + 1, 5, 9)", mood: wary}}, {open: door}]
            do:
              priority:
                - {if: hears, move_to: {to: last_known, look: fixed}, timeout: 3}
                - random: [{weight: 2, patrol: {points: way}}, {wander: {min: 1, max: 2}}, {roam: {around: well}}]
          fight:
            exit: forget
            do:
              rules:
                - {if: distance < 4, then: {use: melee, with: {after: {wait: 1}}}, else: circle}
                - then: {utility: [{score: anger, cue: roar}, {score: 2, call: jump, with: {onto: target}}]}
            go: [{to: hide, if: health < max_health / 2 and mood != 'calm'}]
          hide:
            do:
              fallback:
                - parallel: [{find: {into: post, hidden_from: hero}}, {send: {signal: help, to: allies}}]
                - {alternate: [flee, search], repeat: 2, name: panic}
            next: guard
            on_fail: fight
  chief: {extends: orc, health: 50, rate: 30}
  twin: {<<: *orc, pool: 1}
actors:
  - {name: hero, kind: hero, at: [1, 1], facing: 90}
  - {kind: orc, at: well, count: 2, scatter: 1, vars: {friend: hero}}
  - {kind: chief, at: [6, 3], scale: 1.2, brain: {beeline: {who: hero}}}
spawners:
  - {name: nest, kind: orc, at: [8, 3], waves: [1, 2], initial: 1, loop: true, while: "any(state == 'fight')"}
tests:
  hurt orcs fight:
    seconds: 2
    seeds: 2
    add: {actors: [{name: grunt, kind: orc, at: [11, 1]}]}
    change: {kinds.orc.sight.range: 5}
    script:
      - {time: 0.5, damage: 1, actor: grunt, from: hero}
      - {every: 1, set: {anger: 3}, actor: orc}
    expect:
      - {in_order: [spawned, {state: fight, from: guard, before: 1}], actor: grunt}
      - {always: count(alive) <= 6, actor: orc}
      - {when: {state: fight}, never: health > previous(health), until: died, actor: grunt}
