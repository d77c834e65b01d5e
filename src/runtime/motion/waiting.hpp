// Queues. A walker in line keeps behind those before it. A chaser that others keep from its target comes to rest behind
// them, and moves up when there is room.
#pragma once

#include "runtime/motion/agent.hpp"
#include "runtime/motion/neighbours.hpp"

namespace skulk::motion {

/// Gets in line for a link, for a goal that others are bound for too, or in a stream that has jammed.
bool joins_line(const Agent& agent, const Intent& intent, ProxyList near);
/// In place of avoidance: picks a velocity that keeps behind those who are nearer to the head of the line.
void keep_in_line(const Agent& agent, ProxyList neighbours, const Intent& intent);
/// For one that goes straight and is held up: it stands while walkers file past, and does not dart at each gap.
void wait_for_gap(const Agent& agent, ProxyList neighbours, const Intent& intent);
/// Whether the other is ahead of that body in the queue for its goal. It reads nothing that moving changes, so it may
/// be asked of any body.
bool is_before_at_goal(const MoveContext& context, BodyIndex body_index, const Proxy& other);
/// The same, or in the queue for the barrier on its route.
bool has_place_before(const Agent& agent, const Proxy& other);
/// True if it has stopped behind others.
bool begin_waiting(const Agent& agent, ProxyList neighbours, const Intent& intent);
void update_waiting(const Agent& agent, ProxyList neighbours, const Intent& intent);

}  // namespace skulk::motion
