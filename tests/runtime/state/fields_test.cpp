#include "runtime/state/fields.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

namespace skulk {
namespace {

State two_actors() {
  State state;
  state.add_slot();
  state.add_slot();
  state.body(1).position = {1, 2, 3};
  state.order(1).speed = 4;
  state.memory = {5, 6};
  return state;
}

TEST(Fields, DescribeEveryByteOfTheState) { EXPECT_EQ(undescribed_table(), ""); }

TEST(Fields, DescribeEveryTableOnceAndShareNoTag) {
  std::set<std::uint32_t> tags;
  State state;
  State::describe([&](std::uint32_t tag, const char* /*name*/, auto table, bool /*per_actor*/) {
    tags.insert(tag);
    (state.*table).resize(1);
  });
  EXPECT_EQ(tags.size() * sizeof(Bytes), sizeof(State));
  for (const StoredTable& table : store_state(state)) {
    tags.clear();
    for (const StoredColumn& column : table.columns) EXPECT_TRUE(tags.insert(column.tag).second) << table.tag;
  }
}

TEST(Fields, ComeBackWholeOrOnlyTheDurableOnes) {
  State state = two_actors();
  const std::vector<StoredTable> stored = store_state(state);
  EXPECT_TRUE(has_present_layout(stored));
  EXPECT_EQ(hash_state(read_state(stored, Keep::transient).value()), hash_state(state));
  drop_transient_fields(state);
  EXPECT_EQ(state.order(1).speed, 0);
  EXPECT_EQ(state.body(1).position.h, 3);
  EXPECT_EQ(hash_state(read_state(stored, Keep::durable).value()), hash_state(state));
}

TEST(Fields, OfAnotherVersionMayBeAddedMissingOrTransientInAnotherShape) {
  const auto reads = [](const auto& change) {
    std::vector<StoredTable> stored = store_state(two_actors());
    change(stored);
    EXPECT_FALSE(has_present_layout(stored));
    const std::optional<State> state = read_state(stored, Keep::durable);
    return state && state->body(1).position.h == 3;
  };
  constexpr std::size_t orders = 4;
  EXPECT_TRUE(reads([](auto& stored) { stored.push_back({99, 1, {{1, 4, {0}}}}); }));
  EXPECT_TRUE(reads([](auto& stored) { stored[orders].columns.push_back({99, 4, {0}}); }));
  EXPECT_TRUE(reads([](auto& stored) { stored[orders].columns.clear(); }));
  EXPECT_TRUE(reads([](auto& stored) { stored[orders].columns[0].width = 16; }));
  EXPECT_FALSE(reads([](auto& stored) { stored[0].columns[0].width = 16; }));
}

TEST(Fields, WhoseSeatsAreNotOneForEachActorAreRefused) {
  for (const BodyIndex body_index : {BodyIndex{0}, BodyIndex{2}}) {
    State state = two_actors();
    state.body_indices[1] = body_index;
    EXPECT_FALSE(read_state(store_state(state), Keep::durable));
  }
}

TEST(Fields, ThatHoldNaNOrClaimMoreRowsThanTheyHaveAreRefused) {
  State state = two_actors();
  for (std::size_t table = 0; table < store_state(state).size(); ++table) {
    std::vector<StoredTable> stored = store_state(state);
    stored[table].rows = 1000000;
    EXPECT_FALSE(read_state(stored, Keep::transient)) << table;
  }
  EXPECT_FALSE(read_state({}, Keep::durable));
  state.body(0).velocity.y = std::nanf("");
  EXPECT_FALSE(read_state(store_state(state), Keep::durable));
}

}  // namespace
}  // namespace skulk
