# Photograph shy visitors on a farm, and sell the pictures at the stall.
# Shows: a state machine, sight, fleeing, signals, and cues for animation.
skulk: 1
include: [tests.yaml]
level: {file: farm.obj}
marks:
  field: [21, 0, 14]
  stall: [8, 0, 21.5]

kinds:
  alien:
    body: {radius: 0.4, height: 1.4, speed: 3.5}
    sight: {range: 5, fov: 180}
    vars: {run_speed: 6, frights: 0}
    brain:
      machine:
        go:
          - {to: caught, if: got(photo)}
          - {to: flee, if: sees, from: [stand, walk]}
        states:
          stand:
            do: {wait: 5}
            next: walk
          walk:
            enter: {cue: walk_on}
            do: {roam: {radius: 10}}
            exit: {cue: walk_off}
            next: stand
          flee:
            enter: {set: {frights: frights + 1}}
            do: {flee: {distance: 10, speed: run_speed}}
            next: stand
          caught:
            do:
              - target: sender
              - face: target
              - cue: spooked
              - wait: 1
              - flee: {distance: 15, speed: run_speed}
            next: gone
          gone:
            do: despawn

  farmer:
    team: players
    body: {speed: 4}
    sight: {range: 8, fov: 60, memory: 0}  # the camera's view
    vars: {photos: 0, money: 0, price: 25, demo: false}
    brain:
      rules:
        # The action key sells at the stall, and takes a photograph anywhere else.
        - if: got(action)
          then:
            fallback:
              - if: photos > 0 and distance_to(stall) < 2
                do: [{set: {money: money + photos * price, photos: 0}}, {emit: sold}]
              - if: sees
                do: [{cue: flash}, {send: {signal: photo, to: seen}}, {set: {photos: photos + 1}}]
              - cue: flash
        - {if: demo, then: {use: demo}}

brains:
  press_action: {do: {send: {signal: action, to: self}}}

  # Plays the farmer until a person takes over.
  demo:
    do:
      priority:
        - {if: photos >= 3, do: [{move_to: stall}, {use: press_action}, {wait: 1}]}
        - {if: sees, cooldown: 2, do: [{face: target}, {use: press_action}, {wait: 1.5}]}
        - roam: {around: field, radius: 14}

actors:
  - {name: player, kind: farmer, at: [9, 0, 13], vars: {demo: true}}
  - {kind: alien, at: [25, 0, 13], count: 6, scatter: 9}

spawners:
  - {name: saucer, kind: alien, at: [34, 0, 25], waves: [2], interval: 3, loop: true}
