# A guard whose suspicion rises while it sees you, and who then calls its friends.
skulk: 1
level:
  grid: |
    ........................
    ........................
    ..............#.........
    ..............#.........
    ..............#.........
    ..............#.........
    ..............#.........
    ..............#.........

kinds:
  thief: {team: players}

  guard:
    # Awareness rises faster the nearer you are and the more of you shows.
    sight: {range: 12, fov: 120, memory: 6, notice: 1, gain: 3 / distance_to(it), fade: 5}
    strikes:
      club: {damage: 10, range: 1.8, windup: 0.4, recover: 0.6}
    brain:
      machine:
        go:
          - {to: hunt, if: got(alarm)}
        states:
          watch:
            do: [{move_to: home}, idle]
            go: [{to: suspicious, if: awareness > 0.3}]
          suspicious:
            enter: {cue: huh}
            do: [{face: last_known}, idle]
            go: [{to: shout, if: sees}, {to: watch, if: awareness == 0}]
          shout:
            enter: {send: {signal: alarm, to: allies, within: 10, share: target}}
            do: {wait: 0.5}
            next: hunt
          hunt:
            do: [{chase: {stop_at: 1.3, speed: 5}}, {strike: club}]
            on_fail: search
          search: {do: {sweep: 10}, next: hunt, on_fail: watch}

actors:
  - {name: player, kind: thief, at: [4, 5]}
  - {name: sentry, kind: guard, at: [12, 5], facing: 180}
  - {name: friend, kind: guard, at: [17, 5]}
  - {name: sleeper, kind: guard, at: [23, 7]}

tests:
  a long look raises the alarm, and the friend in earshot comes:
    expect:
      - in_order: [{state: suspicious, after: 0.5}, {state: shout, after: 1.5}, {hit: club}]
        actor: sentry
      - {in_order: [{state: hunt, if: not sees}, {hit: club}], actor: friend}
      - {never: {state: hunt}, actor: sleeper}

  a glimpse is forgotten:
    script:
      - {time: 1.5, teleport: [15.5, 7], actor: player}
    expect:
      - {in_order: [{state: suspicious}, {state: watch, after: 1}], actor: sentry}
      - never: {state: hunt}

  suspicion rises faster from near by:
    change: {actors.player.at: [10, 5]}
    expect:
      - {eventually: {state: shout}, actor: sentry, before: 1}
