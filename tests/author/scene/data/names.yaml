# Uses names in the ways that the samples do not.
skulk: 1
level:
  size: [20, 20]
  gates: {portal: {polygon: yard}}
  areas: {swamp: {polygon: [yard]}}
  links: [{name: hop, from: the well, to: [9, 9], call: leap}]
marks:
  the well: [2, 2]
  yard: {points: [[10, 10], [12, 10], [12, 12]]}
teams: {reds: {hostile: [blues]}}
actions:
  leap: {params: {power: 1}, stand_in: {wait: power}}
brains:
  unused:
    params: {much: 1}
    do: [{set: {anger: much + 1}}, {if: anger == much, strike: jab}]
  react:
    params: {blow: , word: , phase: , door: , steps: }
    do:
      - {if: state == phase and got(word) and is_open(door), strike: blow}
      - {cue: blow}
      - {sequence: steps}
kinds:
  knight: {team: blues, health: 5}
  orc:
    team: reds
    sight: 5
    lod: {near: 30, players: blues}
    strikes: {jab: {}}
    vars: {anger: 0}
    costs: {swamp: 2}
    brain:
      machine:
        states:
          calm:
            do:
              name: reacting
              use: react
              with: {blow: jab, word: alarm, phase: calm, door: portal, steps: [{call: leap}, {emit: landed}]}
            go: [{to: angry, if: "got('horn') and is_open('portal')"}]
          angry: [{move_to: the well}, {face: arthur}, {send: {signal: alarm, to: allies}}]
actors:
  - {name: arthur, kind: knight, at: [5, 5]}
  - {kind: orc, at: "the well"}
spawners:
  - {kind: orc, at: [15, 15], waves: 1}
  - {name: den, kind: orc, at: [15, 5], waves: 1, while: all(anger < 3)}
playtest:
  team: blues
  accept:
    - {finding: stuck, actor: orc, behind: arthur, in: reacting, reason: "It may."}
    - {finding: endless_wave, in: den, reason: "It may."}
tests:
  all sorts of step:
    kinds: {orc: {vars: {anger: 2}}}
    change: {kinds.orc.strikes.jab.damage: 3, spawners.den.vars.anger: 1, "marks.the well": [3, 3]}
    script:
      - {close: portal}
      - {open: "portal"}
      - {signal: 'horn', actor: orc#1, from: arthur}
      - {target: arthur, actor: orc}
      - {spawn: knight, at: the well}
      - {despawn: knight}
    expect:
      - eventually: {wave: orc spawner}
      - eventually: {cleared: den}
      - {eventually: {start: leap}, each: orc}
      - {eventually: action == 'leap', actor: orc}
      - eventually: {emit: landed, other: arthur}
      - eventually: {cue: jab}
      - eventually: {hit: jab}
      - eventually: {state: angry, from: calm}
      - eventually: {died: arthur}
