class_name SkulkEvent
extends RefCounted
## Something that happened in a [SkulkWorld].
##
## The help of its [member type] says which other members it uses. Points are in the scene's global coordinates.

## What happened.
var type: SkulkLibrary.EventType
## How an action ended.
var outcome: SkulkLibrary.Outcome
## Whose event it is. Null if that actor has no node.
var actor: SkulkActor
## A second actor, or null.
var other: SkulkActor
## The id of [member actor], for [member SkulkWorld.simulation]. An actor of a horde has only this.
var actor_id: Vector2i
## The id of [member other].
var other_id: Vector2i
## Such as that of a kind, a state or an action.
var name: StringName
## A reason, or the state that was left.
var detail: StringName
## The damage of a hit, or the number of a wave.
var amount: float
## Where it happened: a [Vector2] or a [Vector3].
var position: Variant
## Names a projectile, a jump or the run of an action, for [member SkulkWorld.simulation].
var ticket: Vector3i
## Those of a shot, a jump or one of the game's actions, by name.
var arguments: Dictionary
