# Explore two floors while a monster hunts you, and mannequins creep up whenever you look away.
# Shows: a behaviour tree, chasing and searching, hearing, being watched, and stairs.
skulk: 1
include: [tests.yaml]
level: {file: mansion.gltf}  # its rooms, and the statue, painting and clock, are marks in the file

kinds:
  monster:
    body: {speed: 1.8}
    sight: {range: 10, fov: 110, memory: 3}
    hearing: {range: 20}
    strikes:
      claw: {damage: 25, range: 1.6, windup: 0.5, recover: 1.5}
    vars: {search_points: 4, search_radius: 4, hunting: false}
    brain:
      priority:
        - name: hunt
          if: sees
          do: [{set: {hunting: true}}, {chase: {stop_at: 1.1, speed: 3.2}}, {strike: claw}]
        - name: listen
          if: hears
          do:
            - cue: growl
            - set: {hunting: true}
            - move_to: {to: last_known, stop_at: 1, speed: 2.5}
            - face: last_known
            - wait: 0.5
        - name: search
          if: hunting
          do:
            - move_to: {to: last_known, stop_at: 1, speed: 3.2}
            - search: {count: search_points, radius: search_radius, around: self}
            - set: {hunting: false}
            - emit: gave_up
        - name: prowl
          patrol: [kitchen, gallery, hall, library, landing, study, balcony]

  mannequin:
    body: {radius: 0.3, speed: 1.5, acceleration: 1000}  # stops dead
    sight: {range: 9, memory: 10, track: true}
    strikes:
      grab: {damage: 5, range: 1.3, windup: 0.8, recover: 1.5}
    brain:
      priority:
        - name: creep
          while: knows and not watched
          cooldown: 1  # or it would twitch at the edge of a doorway
          do: [{chase: {stop_at: 1}}, {strike: grab}]
        - {name: freeze, do: idle}

  visitor:
    team: players
    body: {radius: 0.35, speed: 3.6}
    sight: {range: 20, fov: 90, memory: 0}  # the view cone
    rate: 60  # it looks on every tick, so that mannequins freeze at once
    health: 200
    vars: {demo: false}
    brain:
      rules:
        # The action key knocks on the wall, to lure the monster.
        - {if: got(action), then: [{cue: knock}, {noise: {range: 20}}]}
        - {if: demo, then: {use: demo}}

brains:
  admire:
    params: {from: , what: }
    do: [{move_to: from}, {face: what}, {wait: [1, 2]}]

  # Plays the visitor until a person takes over.
  demo:
    do:
      - {use: admire, with: {from: hall, what: clock}}
      - {use: admire, with: {from: gallery, what: statue}}
      - {use: admire, with: {from: dining_room, what: painting}}
      - move_to: library
      - send: {signal: action, to: self}
      - patrol: [landing, study, attic, nursery, bedroom]

actors:
  - {name: player, kind: visitor, at: entrance, facing: 270, vars: {demo: true}}
  - {name: monster, kind: monster, at: study}
  - {kind: mannequin, at: [18, 0, 14.5]}
  - {kind: mannequin, at: [2, 0, 9.5]}
  - {kind: mannequin, at: [6.5, 3.2, 14]}
