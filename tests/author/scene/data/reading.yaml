# Uses names in every way that reads other actors, globals and sets.
skulk: 1
level:
  size: [20, 20]
  areas: {gloom: {box: [[0, 0], [5, 5]]}}
marks:
  fountain: [2, 2]
  rounds: {points: [[10, 10], [12, 10], [12, 12]]}
globals: {uproar: 0, suspect: {type: actor}, blame: {type: per_actor}}
brains:
  unused: {do: {if: chum.crouching and uproar > 1, wait: 1}}
  tally:
    params: {ledger: , whom: , folk: }
    do:
      - add: {"ledger[whom]": whom.loot}
      - {if: "any(folk, 5)", wait: 1}
kinds:
  burglar: {team: rogues, vars: {crouching: false, loot: 0}}
  vase: {team: props, vars: {loot: 5}}
  warden:
    team: watchmen
    health: {max: 10, linger: 5}
    vars: {grudge: {type: per_actor}, chum: {type: actor}, nook: {type: point}}
    sight:
      cones: [{range: 5, fov: 160}, {range: 16, fov: 40, gain: 0.5}]
      notice: 1
      gain: 0.25 if it.crouching or in_area(gloom, it) else 1
      notices: [dead, props]
    targeting: {where: it.kind == 'burglar' or it.team == 'rogues', highest: "grudge[it] + blame[it]"}
    brain:
      machine:
        states:
          pacing:
            - {use: tally, with: {ledger: grudge, whom: robin, folk: vase}}
            - pick: {into: chum, among: warden, within: 9, where: it.state == 'pacing', lowest: (it.target).loot}
            - pick: {into: suspect, among: rogues, within: 9}
            - find: {into: nook, around: "rounds[1]", within: 4, score: it.x - fountain.x}
            - set: {uproar: "count(props, 4, it.loot > robin.loot)", "blame[suspect]": 1}
            - patrol: {points: rounds, at_each: {face: chum.facing + 90}}
actors:
  - {name: robin, kind: burglar, at: [5, 5]}
  - {kind: warden, at: [15, 15]}
spawners:
  - {kind: warden, at: [15, 5], waves: 1, while: uproar > 2 and robin.loot > 0}
tests:
  globals and start values:
    change: {globals.uproar: 1}
    script:
      - {set_global: {uproar: 3, suspect: robin}}
      - {spawn: vase, at: fountain, vars: {loot: 2}}
    expect:
      - eventually: {noticed: vase}
      - {eventually: "uproar > grudge[robin] + suspect.loot", actor: warden}
