#include "runtime/perception/attention.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "runtime/base/prefetch.hpp"
#include "runtime/perception/memory.hpp"
#include "runtime/perception/sight.hpp"

namespace skulk::perception {
namespace {

/// A newcomer must be this much nearer to take the place of one that is seen.
constexpr float attention_margin = 0.7F;
/// The search for the nearest widens from the first radius, and ends once it has passed over so many actors.
constexpr float first_radius = 8;
constexpr std::uint32_t most_passed_over = 512;
constexpr std::uint32_t far_samples = 64;
/// One whose attention is full tests all that it sees, and looks for nearer ones, once in so many updates.
constexpr std::uint32_t thorough_interval = 3;

bool by_rank(const SightCandidate& a, const SightCandidate& b) {
  return a.rank < b.rank || (a.rank == b.rank && a.other < b.other);
}

class Attention {
 public:
  Attention(const State& state, const Setup& setup, const TeamIndex& teams, Slot slot,
            Vector<SightCandidate>& candidates)
      : state_(state),
        setup_(setup),
        teams_(teams),
        slot_(slot),
        body_(state.body(slot)),
        kind_(setup.kinds[body_.kind]),
        view_(senses_of(state, kind_, slot).view),
        candidates_(candidates),
        first_(candidates.size()) {}

  void run() {
    review_known();
    known_end_ = candidates_.size();
    const std::uint32_t most = attention_of(state_, kind_, slot_);
    const float range = view_.range;
    teams_.near_attended(kind_.hostile_teams, body_.position.ground(), range,
                         [this](const TeamIndex::Member& member) { consider(member, -1); });
    const std::size_t first_new = candidates_.size();
    if (teams_.count(kind_.hostile_teams) <= most) {
      gather(0, range);
      return;
    }
    const std::uint32_t room = most - std::min(seen_, most);
    const std::size_t nearest = std::min(most, room + 2);
    const float furthest = std::sqrt(furthest_rank_);
    float limit = room == 0 ? lesser(furthest, range) : range;
    if (room == 0 && !is_thorough()) {
      // It only checks whether someone has come nearer than its target.
      for (SightCandidate& known : std::span(candidates_).subspan(first_)) known.is_trusted = known.rank >= 0;
      limit = lesser(limit, distance(state_.perceptions[slot_].last_known.ground(), body_.position.ground()));
    }
    float radius = 0;
    do {
      const float wider = radius > 0 ? 2 * radius : 2 * seen_ >= most ? 2 * furthest + 1 : first_radius;
      const float inner = std::exchange(radius, lesser(wider, limit));
      gather(inner, radius);
    } while (radius < limit && candidates_.size() - first_new < nearest + room && passed_over_ < most_passed_over);
    if (radius < limit && 2 * seen_ < most) sample_beyond(radius);
    keep(first_new, nearest, (room + 1) / 2);
  }

 private:
  /// In place, as copying a temporary that was just written stalls the CPU.
  void add(Slot other, float rank) {
    SightCandidate& candidate = candidates_.emplace_back();
    candidate.observer = slot_;
    candidate.other = other;
    candidate.rank = rank;
  }
  float rank_of(Vec2 at) const { return length_squared(at - body_.position.ground()); }
  bool is_in_view(Slot other, bool is_seen) const {
    return view_of(state_, setup_, slot_, state_.body(other).position, height_of(state_, setup_, other), is_seen) ==
           View::inside;
  }

  /// Those that it saw last, and its target.
  void review_known() {
    const Perception& perception = state_.perceptions[slot_];
    bool has_target = !state_.is_alive(perception.target);
    for (const Contact& contact :
         std::span(state_.contacts).subspan(perception.contacts.begin, perception.contacts.count)) {
      const Slot other = contact.other.index;
      if (contact.visibility <= 0 || !state_.is_alive(contact.other)) continue;
      const bool is_target = contact.other == perception.target;
      has_target = has_target || is_target;
      if (!is_hostile(state_, setup_, slot_, other) && !(is_target && perception.by_hand != 0)) continue;
      if (!is_in_view(other, true)) continue;
      const bool is_exempt = is_target || always_attended(state_, setup_, other);
      const float rank = is_exempt ? -1 : square(attention_margin) * rank_of(state_.body(other).position.ground());
      add(other, rank);
      seen_ += is_exempt ? 0 : 1;
      furthest_rank_ = greater(rank, furthest_rank_);
    }
    if (!has_target && is_in_view(perception.target.index, false)) add(perception.target.index, -1);
  }

  void consider(const TeamIndex::Member& member, float rank) {
    const auto is_same = [&member](const SightCandidate& known) { return known.other == member.slot; };
    if (member.slot == slot_ || std::any_of(candidates_.data() + first_, candidates_.data() + known_end_, is_same))
      return;
    // On a 2D level, all that the view depends on is at hand.
    const bool is_inside =
        setup_.flat && kind_.cones.size() == 1 ? is_in_arc(member.at) : is_in_view(member.slot, false);
    if (!is_inside) return;
    prefetch(&state_.identities[member.slot]);
    prefetch(&state_.body(member.slot));
    add(member.slot, rank);
  }

  bool is_in_arc(Vec2 at) const {
    const Vec2 offset = at - body_.position.ground();
    return view_.cosine <= -1 || dot(offset, body_.facing) >= view_.cosine * length(offset);
  }

  void gather(float inner, float outer) {
    const float least = inner > 0 ? inner * inner : -1;
    const bool ignores_behind = view_.cosine >= 0 && state_.perceptions[slot_].cone == 0;
    const Vec2 at = body_.position.ground();
    const Vec2 facing = ignores_behind ? body_.facing : Vec2{};
    // Branches here would be as good as random, so a batch is sifted without any.
    std::array<const TeamIndex::Member*, 64> batch;
    std::size_t count = 0;
    const auto consider_batch = [&] {
      for (const TeamIndex::Member* member : std::span(batch).first(std::exchange(count, 0)))
        consider(*member, rank_of(member->at));
    };
    teams_.runs_near(kind_.hostile_teams, at, outer, [&](std::span<const TeamIndex::Member> members) {
      for (const TeamIndex::Member& member : members) {
        const float rank = length_squared(member.at - at);
        const bool is_in_range = rank <= outer * outer;
        passed_over_ += static_cast<std::uint32_t>(is_in_range);
        batch[count] = &member;
        count += static_cast<std::size_t>(
            both(both(is_in_range, rank > least), both(dot(member.at - at, facing) >= 0, !member.is_attended)));
        if (count == batch.size()) consider_batch();
      }
    });
    consider_batch();
  }

  bool is_thorough() const { return (state_.now() / (kind_.update_interval >> 16) + slot_) % thorough_interval == 0; }
  std::uint32_t turn() const { return static_cast<std::uint32_t>(mix(std::uint64_t{state_.now()} << 32 | slot_)); }

  void sample_beyond(float radius) {
    teams_.sample(kind_.hostile_teams, body_.position.ground(), view_.range, far_samples, turn(),
                  [&](const TeamIndex::Member& member) {
                    const float rank = rank_of(member.at);
                    if (rank > radius * radius && !member.is_attended) consider(member, rank);
                  });
  }

  /// Of the candidates from `first` on: the nearest, and some of the others in turn.
  void keep(std::size_t first, std::size_t nearest, std::size_t others) {
    const std::span<SightCandidate> found = std::span(candidates_).subspan(first);
    if (found.size() <= nearest + others) return;
    std::sort(found.begin(), found.end(), by_rank);
    const std::span<SightCandidate> rest = found.subspan(nearest);
    std::rotate(rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(turn() % rest.size()), rest.end());
    candidates_.resize(first + nearest + others);
  }

  const State& state_;
  const Setup& setup_;
  const TeamIndex& teams_;
  const Slot slot_;
  const Body& body_;
  const Kind& kind_;
  const Cone& view_;
  Vector<SightCandidate>& candidates_;
  const std::size_t first_;
  std::size_t known_end_ = 0;
  std::uint32_t seen_ = 0;  ///< Of those that count towards its attention.
  float furthest_rank_ = 0;
  std::uint32_t passed_over_ = 0;
};

}  // namespace

void find_sight_candidates(const State& state, const Setup& setup, const TeamIndex& teams, Slot slot,
                           Vector<SightCandidate>& candidates) {
  // Most are in a horde, and far from the few that they look for.
  const Body& body = state.body(slot);
  const Kind& kind = setup.kinds[body.kind];
  const bool knows_nobody = state.perceptions[slot].contacts.count == 0 && !state.perceptions[slot].target;
  if (knows_nobody &&
      !teams.may_be_near(kind.hostile_teams, body.position.ground(), senses_of(state, kind, slot).view.range))
    return;
  Attention(state, setup, teams, slot, candidates).run();
}

}  // namespace skulk::perception
