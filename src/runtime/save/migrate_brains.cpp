#include "runtime/save/migrate_brains.hpp"

#include <algorithm>
#include <map>

namespace skulk {
namespace {

/// The most that a cooldown can be; infinite unless the scene gives plain numbers.
float longest_cooldown(const brain::Expressions& expressions, brain::CodeId id) {
  const brain::Code& code = expressions.codes[id];
  if (code.op == brain::Op::number) return code.number;
  if (code.op != brain::Op::random) return infinity;
  return greater(longest_cooldown(expressions, code.a), longest_cooldown(expressions, code.b));
}

/// Where an `alternate` goes on: after the child that it last took, or else with the one that was to come.
std::uint32_t next_child(std::uint32_t next, const KeptNode& old, const KeptNode& present) {
  const auto index_now = [&](std::uint32_t child) {
    if (child >= old.children.size()) return none;
    if (child < present.children.size() && present.children[child] == old.children[child]) return child;
    const auto found = std::find(present.children.begin(), present.children.end(), old.children[child]);
    return found != present.children.end() ? static_cast<std::uint32_t>(found - present.children.begin()) : none;
  };
  if (next == 0) return 0;
  if (const std::uint32_t last = index_now(next - 1); last != none) return last + 1;
  return index_now(next) != none ? index_now(next) : next;
}

class BrainMigration {
 public:
  BrainMigration(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses)
      : sim_(sim), state_(sim.state), data_(sim.data), old_(old), symbols_(symbols), losses_(losses) {}

  void run() {
    knows_nodes_ = symbols_.tick_rate != 0 || add_missing_nodes(symbols_, data_);
    for (const Slot slot : state_.living) {
      const SaveSymbols::BrainEntry* brain = item_at(symbols_.brains, old_.brain_states[slot].brain);
      if (brain == nullptr || state_.identities[slot].life != Life::alive) continue;
      for (std::size_t i = 0; i < brain->machines.size(); ++i) match_machine(slot, brain->machines[i], i);
      match_nodes(slot, brain->nodes);
    }
  }

 private:
  struct Pairing {
    std::vector<KeptNode> present;
    std::vector<std::uint32_t> matches;
  };

  void lose(std::string what) { losses_.insert(std::move(what)); }

  std::uint32_t old_word(Slot slot, std::uint64_t offset) const {
    const std::uint32_t* word = item_at(old_.memory, old_.brain_states[slot].memory + offset);
    return word != nullptr ? *word : 0;
  }
  bool old_bit(Slot slot, std::uint32_t bit) const { return (old_word(slot, bit / 32) >> bit % 32 & 1) != 0; }

  /// The state goes to the machine in the same place if that has one of its name, else to the first that does.
  void match_machine(Slot slot, const SaveSymbols::MachineEntry& old, std::size_t place) {
    const brain::Standing was{old_word(slot, old.standing), old_word(slot, old.standing + 1ULL),
                              old_word(slot, old.standing + 2ULL)};
    const std::string* name = item_at(old.states, was.state - 1);
    if (name == nullptr) return;
    const bool was_running = was.restored != 0 || old_bit(slot, old.running_bit);
    const brain::Brain& brain = data_.brains[state_.brain_states[slot].brain];
    const TextId wanted = data_.setup.texts.find(*name);
    for (std::size_t token = 0; token <= brain.machines.size(); ++token) {
      const brain::Machine* machine = item_at(brain.machines, token == 0 ? place : token - 1);
      if (machine == nullptr) continue;
      auto& standing = *reinterpret_cast<brain::Standing*>(ActorRows(state_, slot).memory() + brain.kept_at +
                                                           brain.nodes[machine->node].kept);
      const auto found = std::find_if(machine->states.begin(), machine->states.end(),
                                      [wanted](const auto& state) { return state.name == wanted; });
      if (found == machine->states.end() || standing.restored != 0) continue;
      standing = {static_cast<std::uint32_t>(found - machine->states.begin()) + 1,
                  retimed(was.entered_at, sim_, symbols_), was_running ? 1U : 0U};
      return;
    }
    const brain::Machine* heir = item_at(brain.machines, place);
    if (was_running || (heir != nullptr && heir->resume))
      lose("the state " + quoted(*name) + " of " + quoted(data_.kind_names[brain.kind]) +
           " is gone; its machine starts anew");
  }

  void match_nodes(Slot slot, const std::vector<KeptNode>& old) {
    const brain::Brain& brain = data_.brains[state_.brain_states[slot].brain];
    const auto [entry, is_new] =
        pairings_.try_emplace({old_.brain_states[slot].brain, state_.brain_states[slot].brain});
    Pairing& pairing = entry->second;
    if (is_new) {
      pairing.present = kept_nodes_of(brain);
      pairing.matches = match_kept_nodes(old, pairing.present);
      const auto was_kept_then = [](const KeptNode& node) { return node.keeps != KeptNode::Keeps::progress; };
      if (!knows_nodes_ && std::ranges::any_of(pairing.present, was_kept_then)) {
        lose("the cooldowns and turns of " + quoted(data_.kind_names[brain.kind]) +
             " start anew, as the save is from skulk 0.1 and the scene has changed since");
      }
    }
    for (std::size_t i = 0; i < old.size(); ++i) {
      if (pairing.matches[i] != none) {
        carry_over(slot, old[i], pairing.present[pairing.matches[i]]);
      } else if (const char* what = what_is_in_use(slot, old[i])) {
        lose(what + quoted(old[i].label) + " in " + quoted(data_.kind_names[brain.kind]) + " is gone");
      }
    }
  }

  /// Null if the node is as it would be at the start, so that nothing is lost with it.
  const char* what_is_in_use(Slot slot, const KeptNode& old) const {
    const std::uint32_t first = old_word(slot, old.offset);
    switch (old.keeps) {
      case KeptNode::Keeps::cooldown:
        return first > state_.now() || old_bit(slot, old.running_bit) ? "the cooldown of " : nullptr;
      case KeptNode::Keeps::token: return first != Token::idle ? "the turn at " : nullptr;
      case KeptNode::Keeps::next_child:
        return first != 0 && first < old.children.size() ? "the `alternate` of " : nullptr;
      case KeptNode::Keeps::progress: return first != 0 ? "the progress of " : nullptr;
    }
    return nullptr;
  }

  void carry_over(Slot slot, const KeptNode& old, const KeptNode& present) {
    const brain::Brain& brain = data_.brains[state_.brain_states[slot].brain];
    const brain::Scope scope(state_, data_.setup, data_.brains, sim_.queries(), brain.expressions, slot);
    std::uint32_t* const words = ActorRows(state_, slot).memory() + present.offset;
    const auto was = [&](std::uint32_t index) { return old_word(slot, std::uint64_t{old.offset} + index); };
    if (old.keeps == KeptNode::Keeps::next_child) {
      words[0] = next_child(was(0), old, present);
      return;
    }
    if (old.keeps == KeptNode::Keeps::progress) {
      // An action checks what it has kept before it goes on with it.
      for (std::uint32_t i = 0; i < present.size && old.size == present.size; ++i) words[i] = was(i);
      return;
    }
    const brain::Decorator& decorator = brain.decorators[brain.nodes[present.node].detail];
    const auto after = [this](float seconds) { return later(state_.now(), data_.setup.ticks(seconds)); };
    // A node that was running has been interrupted, and that starts a cooldown.
    const bool was_running = old_bit(slot, old.running_bit);
    if (old.keeps == KeptNode::Keeps::cooldown) {
      words[0] = was_running ? after(scope.number(decorator.cooldown))
                             : std::min(retimed(was(0), sim_, symbols_),
                                        after(longest_cooldown(brain.expressions, decorator.cooldown)));
      return;
    }

    Token& token = *reinterpret_cast<Token*>(words);
    token = {was(0), retimed(was(1), sim_, symbols_), state_.brain_states[slot].last_think, 0, was(4), was(5), was(6)};
    if (token.status == Token::idle || (was_running && decorator.cooldown != none)) return token.give_up();
    // Turns are handed out again by the new limit, and first to those who had them.
    if (token.status == Token::held && token.served > 0) --token.served;
    if (token.status != Token::waiting) token.since = 0;
    token.status = Token::waiting;
    token.limit = static_cast<std::uint32_t>(clamp(scope.number(decorator.at_most), 0, 4e9F));
  }

  Simulation& sim_;
  State& state_;
  const PackData& data_;
  const State& old_;
  SaveSymbols symbols_;
  std::set<std::string>& losses_;
  bool knows_nodes_ = false;
  std::map<std::pair<std::uint32_t, std::uint32_t>, Pairing> pairings_;  ///< By old and new brain.
};

}  // namespace

Tick retimed(Tick old, const Simulation& sim, const SaveSymbols& symbols) {
  if (symbols.tick_rate == 0 || old == never) return old;
  const std::int64_t now = sim.state.now();
  return static_cast<Tick>(
      std::clamp<std::int64_t>(now + (old - now) * sim.setup.tick_rate / symbols.tick_rate, 0, never));
}

void migrate_brains(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses) {
  BrainMigration(sim, old, symbols, losses).run();
}

}  // namespace skulk
