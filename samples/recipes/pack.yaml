# A pack of wolves, each of which picks its tactic by utility: stalk, bite or retreat.
skulk: 1
level: {size: [40, 40]}

kinds:
  hunter: {team: players, sight: {range: 12, fov: 120, memory: 0}}

  wolf:
    body: {speed: 5}
    sight: {range: 14, memory: 10, track: true}
    health: 40
    strikes:
      bite: {damage: 5, range: 1.6, windup: 0.2, recover: 0.3}
    vars: {courage: 0}
    brain:
      rules:
        # Courage grows behind the hunter's back, and a packmate's cry of pain takes it away.
        - {if: knows and not watched, then: {set: {courage: "min(1, courage + dt / 3)"}}}
        - {if: got(hurt), then: {send: {signal: yelp, within: 15}}}
        - {if: got(yelp), then: {set: {courage: 0}}}
        - {if: knows, then: {use: tactics}, else: [{roam: {radius: 6, around: home, speed: 2}}, {wait: 2}]}

brains:
  tactics:
    do:
      utility:
        - name: stalk
          score: 0.5
          circle: {radius: 5, look: target}
        - name: bite
          score: courage
          at_most: 2
          do: [{chase: {stop_at: 1.2, speed: 7}}, {strike: bite}, {set: {courage: 0}}]
        - name: retreat
          score: 2 * (1 - health / max_health)
          do: [{flee: 12}, {face: target}, {wait: 1}]

actors:
  - {name: player, kind: hunter, at: [20, 20]}
  - {name: alpha, kind: wolf, at: [28, 20]}
  - {kind: wolf, at: [28, 20], count: 4, scatter: 3}

tests:
  the wolves circle, and bite two at a time:
    seconds: 20
    seeds: 3
    expect:
      - {in_order: [{start: circle}, {hit: bite}, {start: circle}], each: wolf}
      - {always: count(action == 'chase' or action == 'strike') <= 2, actor: wolf}

  wolves that are watched do not dare:
    change: {kinds.hunter.sight.fov: 360}
    expect:
      - never: strike

  a badly hurt wolf retreats, and its cry holds the others back:
    script:
      - {time: 1.5, damage: 30, actor: alpha, from: player}
    expect:
      - {always: distance > 11, actor: alpha, after: 5}
      - {never: strike, before: 3}
      - {eventually: {hit: bite}}
