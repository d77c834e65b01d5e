#include "runtime/sim/broadcasts.hpp"

#include <algorithm>
#include <tuple>

#include "runtime/perception/memory.hpp"
#include "runtime/state/signals.hpp"
#include "runtime/state/stats.hpp"

namespace skulk {
namespace {

/// Sources of signals that are tested for one step of work.
constexpr std::int64_t sources_a_step = 8;

bool has_range(const Broadcast& row) { return row.range < 4 * max_coordinate; }
auto group_of(const Broadcast& row) { return std::tuple(row.team, row.name); }
auto sender_of(const Broadcast& row) { return std::tuple(group_of(row), has_range(row), row.sender.index); }

}  // namespace

void Broadcaster::reserve(std::uint32_t actors) {
  audience_.reserve(actors);
  groups_.reserve(16);
  sources_.reserve(actors);
  grid_.reserve(actors);
}

void Broadcaster::find_audience(const Request& request) {
  const Point from = state_.body(request.slot).position;
  audience_.clear();
  const auto include = [&](ActorId actor) {
    if (state_.is_alive(actor) && (distance(from, state_.body(actor.index).position) <= request.range ||
                                   is_bodiless(state_, setup_, actor.index)))
      audience_.push_back(actor.index);
  };
  if (request.audience == Request::Audience::one) return include(request.other);
  if (request.audience == Request::Audience::seen) {
    for (const Contact& contact : state_.contacts_of(request.slot)) {
      if (contact.visibility > 0) include(contact.other);
    }
    return;
  }
  const auto include_other = [&](Slot slot) {
    if (slot != request.slot) include(state_.id(slot));
  };
  if (request.audience == Request::Audience::squad) {
    teams_.prepare(state_, setup_, 0);
    for (const Slot slot : teams_.squads().members(teams_.squads().squad_of(request.slot))) include_other(slot);
    return;
  }
  const auto team_of = [this](Slot slot) { return 1U << setup_.kinds[state_.body(slot).kind].team_index; };
  teams_.prepare(state_, setup_, team_of(request.slot));
  teams_.near(team_of(request.slot), from.ground(), request.range,
              [&](const TeamIndex::Member& member) { include_other(member.slot); });
  for (const Slot slot : teams_.bodiless()) {
    if (team_of(slot) == team_of(request.slot)) include_other(slot);
  }
}

void Broadcaster::post(Slot listener, const Broadcast& broadcast, float amount) {
  perception::take_target_report(state_, setup_, listener, broadcast.report);
  post_signal(state_, listener, {broadcast.name, broadcast.sender, amount});
}

void Broadcaster::send(const Request& request) {
  const Body& body = state_.body(request.slot);
  const Broadcast broadcast{
      request.word,
      state_.id(request.slot),
      request.amount,
      body.position,
      request.range,
      setup_.kinds[body.kind].team_index,
      request.share_target ? perception::target_report_of(state_, setup_, request.slot) : TargetReport{}};
  std::int64_t& credit = state_.world().signal_credit;
  const bool may_wait = request.audience == Request::Audience::allies;
  if (may_wait && credit <= 0) return state_.broadcasts.push_back(broadcast);
  find_audience(request);
  if (may_wait) {
    std::int64_t work = 0;
    for (const Slot slot : audience_) work += delivery_work(state_, slot);
    const bool fits = work <= credit;
    credit -= fits ? work : static_cast<std::int64_t>(audience_.size());
    if (!fits) return state_.broadcasts.push_back(broadcast);
  }
  std::sort(audience_.begin(), audience_.end());
  for (const Slot slot : audience_) post(slot, broadcast, broadcast.amount);
}

// What one sender has said again meanwhile becomes one row, so a batch is bounded by the actors and their names.
void Broadcaster::begin_batch() {
  Vector<Broadcast>& rows = state_.broadcasts;
  sources_.clear();
  for (std::uint32_t row = 0; row < rows.size(); ++row) rows[row].order = row;
  std::sort(rows.begin(), rows.end(), [](const Broadcast& a, const Broadcast& b) {
    return std::tuple(sender_of(a), a.order) < std::tuple(sender_of(b), b.order);
  });
  std::size_t kept = 0;
  for (Broadcast row : rows) {
    if (kept > 0 && sender_of(rows[kept - 1]) == sender_of(row))
      row.amount = clamp(row.amount + rows[--kept].amount, -1e30F, 1e30F);
    rows[kept++] = row;
  }
  rows.resize(kept);
  state_.world().broadcast_count = static_cast<std::uint32_t>(kept);
  state_.world().broadcast_next = 0;
  is_indexed_ = false;
}

void Broadcaster::index_batch() {
  const std::span<const Broadcast> rows = std::span(state_.broadcasts).first(state_.world().broadcast_count);
  groups_.clear();
  grid_.clear(static_cast<std::uint32_t>(rows.size()));
  sources_.resize(rows.size());
  for (std::uint32_t index = 0; index < rows.size(); ++index) {
    const Broadcast& row = rows[index];
    if (index == 0 || group_of(rows[index - 1]) != group_of(row)) groups_.push_back({index, index});
    Group& group = groups_.back();
    group.end = index + 1;
    if (has_range(row)) {
      group.range = greater(row.range, group.range);
      grid_.count(grid_.cell(row.from.ground()));
    } else {
      group.ranged = index + 1;
      group.amount += row.amount;
    }
  }
  grid_.close();
  for (std::uint32_t index = 0; index < rows.size(); ++index) {
    const Broadcast& row = rows[index];
    if (has_range(row)) sources_[grid_.place(grid_.cell(row.from.ground()))] = {row.from, row.range, index};
  }
  is_indexed_ = true;
}

std::int64_t Broadcaster::deliver(Slot listener, const Group& group) {
  const Vector<Broadcast>& rows = state_.broadcasts;
  const Body& body = state_.body(listener);
  if (rows[group.begin].team != setup_.kinds[body.kind].team_index) return 0;
  // The sender is the nearest of those with a range, or else the last. One that knows of a target comes first.
  const Broadcast* chosen = nullptr;
  double amount = group.amount;
  const std::span<const Broadcast> unranged = std::span(rows).subspan(group.begin, group.ranged - group.begin);
  const auto own = std::partition_point(unranged.begin(), unranged.end(),
                                        [listener](const Broadcast& row) { return row.sender.index < listener; });
  if (own != unranged.end() && own->sender == state_.id(listener)) amount -= own->amount;
  for (const Broadcast& row : unranged.last(std::min<std::size_t>(unranged.size(), 8))) {
    if (row.sender != state_.id(listener) && (chosen == nullptr || row.report.has_place >= chosen->report.has_place))
      chosen = &row;
  }
  const bool is_everywhere = setup_.kinds[body.kind].is_bodiless;
  std::int64_t tested = 0;
  float least = infinity;
  const auto test = [&](std::uint32_t begin, std::uint32_t end) {
    tested += 1 + end - begin;
    for (const Source& source : std::span(sources_).subspan(begin, end - begin)) {
      const float away = is_everywhere ? 0 : distance_squared(source.from, body.position);
      if (away > square(source.range) || source.row < group.ranged || source.row >= group.end) continue;
      const Broadcast& row = rows[source.row];
      if (row.sender == state_.id(listener)) continue;
      amount += row.amount;
      const std::uint32_t rival = chosen != nullptr ? chosen->report.has_place : 0;
      if (row.report.has_place < rival || (row.report.has_place == rival && away >= least)) continue;
      chosen = &row;
      least = away;
    }
  };
  if (group.ranged < group.end)
    grid_.runs(body.position.ground(), is_everywhere ? 8 * max_coordinate : group.range, test);
  if (chosen == nullptr) return 1 + tested / sources_a_step;
  const std::int64_t work = delivery_work(state_, listener) + tested / sources_a_step;
  post(listener, *chosen, static_cast<float>(std::clamp(amount, -1e30, 1e30)));
  return work;
}

void Broadcaster::deliver_waiting() {
  WorldRow& world = state_.world();
  const std::int64_t budget = state_.scaled_budget(delivery_budget);
  spent_ = budget - world.signal_credit;
  if (state_.broadcasts.empty()) return;
  if (world.broadcast_count == 0) begin_batch();
  if (!is_indexed_) index_batch();
  // Half a budget is always there for it, and half of what `send` has left.
  const std::int64_t most = spent_ + budget / 2 + std::max<std::int64_t>(world.signal_credit, 0) / 2;
  for (; world.broadcast_next < state_.slot_count() && spent_ < most; ++world.broadcast_next) {
    if (state_.identities[world.broadcast_next].life != Life::alive) continue;
    for (const Group& group : groups_) spent_ += deliver(world.broadcast_next, group);
  }
  if (world.broadcast_next < state_.slot_count()) return;
  state_.broadcasts.erase(state_.broadcasts.begin(), state_.broadcasts.begin() + world.broadcast_count);
  world.broadcast_count = 0;
}

}  // namespace skulk
