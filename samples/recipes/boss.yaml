# A boss with three phases, who can be stunned and then goes on where it was.
skulk: 1
level: {size: [24, 24]}

kinds:
  hero: {team: players}

  boss:
    body: {radius: 1, speed: 2.5}
    sight: {range: 40}
    health: 900
    strikes:
      swipe: {damage: 10, range: 3, windup: 0.6, recover: 0.8}
      boulder: {damage: 15, range: 20, windup: 1.2, recover: 0.5}
      slam: {damage: 30, range: 3, windup: 0.3, recover: 0.6}
    brain:
      priority:
        # A blow of 50 or more stuns it, but not again within 5 s of its recovery.
        - name: stunned
          if: got(hurt) and signal.amount >= 50
          cooldown: 5
          do: [{cue: stagger}, {wait: 2}]
        - {while: knows, use: phases}
        - idle

brains:
  phases:
    do:
      machine:
        resume: true  # without this, a stun would send it back to `brawl`
        states:
          brawl:
            do: [{chase: {stop_at: 2.5}}, {strike: swipe}]
            go: [{to: barrage, if: health <= max_health * 2 / 3}]
          barrage:
            enter: {cue: roar}
            do: [{flee: {distance: 8, speed: 4}}, {strike: boulder, repeat: 3}]
            go: [{to: frenzy, if: health <= max_health / 3}]
          frenzy:
            enter: {cue: roar}
            do: [{ram: {speed: 7}}, {strike: slam}]

actors:
  - {name: player, kind: hero, at: [12, 12]}
  - {name: boss, kind: boss, at: [18, 12]}

tests:
  each third of its health has its own attack:
    seconds: 24
    script:
      - {every: 1, damage: 40, actor: boss, from: player}
    expect:
      - {in_order: [{hit: swipe}, {state: barrage}, {hit: boulder}, {state: frenzy}, {hit: slam}, died], actor: boss}
      - {when: {strike: swipe}, always: health > 600}
      - {when: {strike: slam}, always: health <= 300}
      - never: {cue: stagger}

  a heavy blow stuns it for 2 s, and it goes on in the same phase:
    script:
      - {health: 500, actor: boss}
      - {time: 2, damage: 50, actor: boss}
    expect:
      - {when: {cue: stagger}, always: action == 'wait' and speed == 0, after: 0.3, before: 1.9}
      - {in_order: [{cue: stagger}, {strike: boulder, after: 2}], actor: boss}
      - {never: {state: brawl}, after: 2}

  it cannot be kept stunned:
    seconds: 9
    script:
      - {time: 1, every: 0.5, damage: 50, actor: boss}
    change: {kinds.boss.health: 9000}
    expect:
      - {eventually: {cue: stagger}, times: 2}
      - {eventually: {hit: swipe}, before: 8}
