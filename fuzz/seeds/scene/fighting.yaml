# Every key of fighting, with each name used in every way that it can be.
skulk: 1
level: {size: [40, 30]}
globals: {difficulty: 1}
squads:
  alpha: {vars: {losses: 0, rally: {type: point}, s: calm}}
  bravo: {vars: {losses: 2}}
brains:
  summon:
    params: {what: {zombie: 8, runner: 2 * difficulty}, side: bravo}
    do: {spawn: {kind: what, at: spot, count: 3, scatter: 2, squad: side, vars: {tier: difficulty + 1}}}
kinds:
  hero: {team: players, health: 500, brain: {if: got(stunned), wait: 1}}
  zombie:
    vars: {tier: 1}
    body: {speed: 2 + tier / 2}
    health: {max: 10 * tier * difficulty, linger: tier}
    sight: {cones: [{range: 4 * tier, fov: 90 + tier}, {range: 2}], notice: 1 / tier, attention: 2 * tier}
    hearing: 5 + squad.losses
    strikes:
      bite: {damage: "random(1, 3)", arc: 120, hits: all, push: tier, signal: stunned, friendly_fire: true}
    brain: {do: [{dash: {to: target, speed: 6, strike: bite}}, {strike: bite}], if: knows, at_most: 2, token: melee}
  runner:
    extends: zombie
    vars: {fury: 0}
    health: 5 * tier
  soldier:
    vars: {loaded: false, shots: 0}
    health: 30
    sight: 20
    strikes:
      rifle: {range: 20, projectile: {speed: 30 * difficulty, lead: 1, spread: 4, count: 1 + shots, radius: 0.2}}
      grenade: {range: 15, projectile: {speed: 8, gravity: 10, blast: 3, by: skulk}}
    brain:
      priority:
        - {if: threatened, flee: {from: danger}}
        - {if: got(regroup), add: {squad.losses: 1}}
        - if: knows and squad.s == 'calm'
          at_most: 1
          token: melee
          plan:
            goal: shots >= 2
            steps:
              - {name: load, do: {wait: 0.5}, gives: {loaded: true}}
              - {name: fire, if: loaded, strike: rifle, gives: {loaded: false, shots: shots + 1}, cost: 2}
              - {strike: {name: grenade, at: last_known}, gives: {shots: 2}, cost: 9 + distance}
        - {while: leader != self, follow: {formation: [[-2, 1], [-2, -1]], spacing: 1.5}}
        - - find: {into: squad.rally, within: 5}
          - move_to: {to: squad.rally, hidden_from: player}
          - {if: "count(squad, 10) < 2", send: {signal: regroup, to: squad}}
          - heal: 5
  overseer:
    body: none
    vars: {spot: {type: point}}
    brain:
      - find: {into: spot, around: player, within: 20}
      - use: summon
      - spawn: {kind: runner, at: spot, squad: alpha, vars: {fury: 2}}
      - damage: {who: player, amount: 1}
      - wait: 5
actors:
  - {name: player, kind: hero, at: [20, 15]}
  - {kind: soldier, at: [5, 5], count: 3, scatter: 2, squad: alpha}
  - {kind: overseer}
spawners:
  - name: crypt
    at: [35, 25]
    squad: bravo
    vars: {tier: 2, fury: 1}
    while: not any(fury > 3 or tier > 5)
    waves: [{kinds: {zombie: 2}}, {kinds: {zombie: 1, runner: 2}, at: 4}]
  - {kind: zombie, at: [35, 5], waves: [2, {count: 3, at: 6}]}
tests:
  it all happens:
    change: {kinds.soldier.strikes.rifle.projectile.lead: difficulty / 2, squads.bravo.vars.losses: 3}
    expect:
      - {eventually: {start: plan}}
      - {eventually: {shot: rifle}}
      - {eventually: {hit: damage, other: player}}
      - {eventually: squad.losses == 3, actor: zombie}
      - {never: {done: plan, reason: no_plan}}
