#include "runtime/state/fields.hpp"

#include <algorithm>
#include <cstring>
#include <type_traits>

#include "runtime/base/column_codec.hpp"
#include "runtime/base/hash.hpp"
#include "runtime/state/limits.hpp"

namespace skulk {
namespace {

constexpr std::uint32_t world_tag = 1;

struct Field {
  std::uint32_t tag = 0;
  const char* name = "";
  std::size_t offset = 0;
  std::size_t width = 0;
  Keep keep = Keep::durable;
  bool holds_body_indices = false;
  bool (*is_number)(const std::uint8_t* value) = nullptr;
};

bool is_number(float value) { return !std::isnan(value); }
bool is_number(Vec2 value) { return is_number(value.x) && is_number(value.y); }
bool is_number(Point value) { return is_number(value.ground()) && is_number(value.h); }
bool is_number(const Location& value) { return is_number(value.point); }
bool is_number(const TargetReport& value) { return is_number(value.at); }
bool is_number(const Disc& value) { return is_number(value.centre) && is_number(value.radius); }
bool is_number(const std::array<Waypoint, Route::max_waypoints>& waypoints) {
  return std::all_of(waypoints.begin(), waypoints.end(), [](const Waypoint& each) { return is_number(each.at); });
}
bool is_number(const std::array<Vec2, ObstacleRow::max_corners>& outline) {
  return std::ranges::all_of(outline, [](Vec2 corner) { return is_number(corner); });
}
template <class T>
bool is_number(const T& /*integers*/) {
  return true;
}

struct FieldLister {
  const std::uint8_t* row;
  std::vector<Field> fields;

  template <class T>
  void operator()(std::uint32_t tag, const char* name, const T& member, Keep keep) {
    const auto offset = static_cast<std::size_t>(reinterpret_cast<const std::uint8_t*>(&member) - row);
    constexpr bool holds_body_indices = std::is_same_v<T, BodyIndex> || std::is_same_v<T, decltype(Travel::touches)>;
    fields.push_back({tag, name, offset, sizeof(T), keep, holds_body_indices, [](const std::uint8_t* bytes) {
                        T value;
                        std::memcpy(static_cast<void*>(&value), bytes, sizeof value);
                        return is_number(value);
                      }});
  }
};

/// A table without its row's type.
struct Table {
  std::uint32_t tag = 0;
  const char* name = "";
  bool per_actor = false;
  std::size_t width = 0;
  std::vector<Field> fields;
  Bytes default_row;
  std::uint8_t* data = nullptr;
  std::size_t rows = 0;
  const Slot* body_slots = nullptr;  ///< Whose each row is, if they are in the order of body indices.

  std::uint8_t* at(std::size_t row, const Field& field) const { return data + row * width + field.offset; }
};

template <class Row>
Table table_of(std::uint32_t tag, const char* name, const Vector<Row>& rows, bool per_actor) {
  Row sample{};
  FieldLister lister{reinterpret_cast<const std::uint8_t*>(&sample), {}};
  if constexpr (requires { sample.describe(lister); }) {
    sample.describe(lister);
  } else {
    lister(1, "", sample, Keep::durable);
  }
  return {tag,
          name,
          per_actor,
          sizeof(Row),
          std::move(lister.fields),
          Bytes(lister.row, lister.row + sizeof(Row)),
          reinterpret_cast<std::uint8_t*>(const_cast<Row*>(rows.data())),
          rows.size()};
}

std::vector<Table> tables_of(const State& state) {
  std::vector<Table> tables;
  State::describe([&](std::uint32_t tag, const char* name, auto member, bool per_actor) {
    tables.push_back(table_of(tag, name, state.*member, per_actor));
    if constexpr (requires { (state.*member)[BodyIndex{}]; }) tables.back().body_slots = state.body_slots.data();
  });
  return tables;
}

template <class Tagged>
const Tagged* with_tag(const std::vector<Tagged>& items, std::uint32_t tag) {
  const auto found = std::find_if(items.begin(), items.end(), [tag](const Tagged& item) { return item.tag == tag; });
  return found == items.end() ? nullptr : &*found;
}

/// Whether the bytes that are there could hold as many rows as it claims, so that a small file cannot fill memory.
bool is_plausible(const StoredTable& table, std::size_t row_width) {
  std::uint64_t bytes = 0;
  for (const StoredColumn& column : table.columns) bytes += column.packed.size();
  const std::uint64_t size = std::uint64_t{table.rows} * row_width;
  return size <= limits::file_bytes && size <= 4 * max_compression_ratio * bytes;
}

bool read_column(const StoredColumn& column, const Table& table, const Field& field) {
  if (column.width != field.width) return false;
  if (!decode_column(column.packed, {table.data + field.offset, table.rows, field.width, table.width})) return false;
  for (std::size_t row = 0; row < table.rows; ++row) {
    if (!field.is_number(table.at(row, field))) return false;
  }
  return true;
}

std::uint32_t odd_factor(std::size_t index) { return static_cast<std::uint32_t>(mix(index)) | 1; }
std::uint8_t byte_of(std::uint64_t value) { return static_cast<std::uint8_t>(mix(value)); }

/// Appends a byte for each field, and adds to the sum of each row if the rows are actors.
void digest_table(const Table& table, Bytes& fields, std::vector<std::uint64_t>& actors) {
  const std::size_t words = table.width / 4;
  std::vector<std::uint32_t> factors(words);
  std::vector<std::uint64_t> columns(words);
  for (std::size_t word = 0; word < words; ++word) factors[word] = odd_factor(word + 1000 * table.tag);
  // One actor that goes astray moves many others to other body indices, and they are not to be blamed.
  for (const Field& field : table.fields) {
    if (field.holds_body_indices) std::fill_n(factors.data() + field.offset / 4, field.width / 4, 0);
  }
  for (std::size_t row = 0; row < table.rows; ++row) {
    const std::size_t owner = table.body_slots != nullptr ? table.body_slots[row] : row;
    const std::uint64_t row_factor = odd_factor(owner);
    std::uint64_t sum = 0;
    for (std::size_t word = 0; word < words; ++word) {
      std::uint32_t value = 0;
      std::memcpy(&value, table.data + row * table.width + 4 * word, sizeof value);
      columns[word] += value * row_factor;
      sum += value * std::uint64_t{factors[word]};
    }
    if (table.per_actor) actors[owner] += sum;
  }
  for (const Field& field : table.fields) {
    const std::size_t count = std::max<std::size_t>(field.width / 4, 1);
    const std::uint64_t hash = hash_bytes(columns.data() + field.offset / 4, count * sizeof columns[0], table.rows);
    fields.push_back(table.rows > 0 ? byte_of(hash) : 0);
  }
}

}  // namespace

std::uint64_t hash_state(const State& state) {
  std::uint64_t hash = 0;
  State::describe([&](std::uint32_t /*tag*/, const char* /*name*/, auto member, bool /*per_actor*/) {
    const auto& rows = state.*member;
    hash = hash_bytes(rows.data(), rows.size() * sizeof rows.front(), hash);
  });
  return hash;
}

std::vector<StoredTable> store_state(const State& state) {
  std::vector<StoredTable> stored;
  for (const Table& table : tables_of(state)) {
    if (table.rows == 0) continue;
    stored.push_back({table.tag, static_cast<std::uint32_t>(table.rows), {}});
    for (const Field& field : table.fields) {
      Bytes packed = encode_column({table.data + field.offset, table.rows, field.width, table.width});
      stored.back().columns.push_back({field.tag, static_cast<std::uint32_t>(field.width), std::move(packed)});
    }
  }
  return stored;
}

bool has_present_layout(const std::vector<StoredTable>& tables) {
  const std::vector<Table> present = tables_of(State{});
  const auto is_same = [](const StoredColumn& column, const Field& field) {
    return column.tag == field.tag && column.width == field.width;
  };
  return std::all_of(tables.begin(), tables.end(), [&](const StoredTable& stored) {
    const Table* table = with_tag(present, stored.tag);
    return table != nullptr && std::equal(stored.columns.begin(), stored.columns.end(), table->fields.begin(),
                                          table->fields.end(), is_same);
  });
}

std::optional<State> read_state(const std::vector<StoredTable>& tables, Keep least) {
  State state;
  bool plausible = true;
  State::describe([&](std::uint32_t tag, const char* /*name*/, auto member, bool per_actor) {
    auto& rows = state.*member;
    const StoredTable* stored = with_tag(tables, tag);
    // The identities come first and vouch for the number of slots, however the other rows have grown since.
    if (per_actor && static_cast<const void*>(&rows) != &state.identities) {
      plausible = plausible && (stored == nullptr || stored->rows == state.slot_count());
      if (plausible) rows.resize(state.slot_count());
    } else if (stored != nullptr) {
      plausible =
          plausible && is_plausible(*stored, sizeof rows.front()) && (!per_actor || stored->rows <= limits::slots);
      if (plausible) rows.resize(stored->rows);
    }
  });
  if (!plausible || state.world_rows.size() != 1 || with_tag(tables, world_tag) == nullptr) return std::nullopt;
  for (const Table& table : tables_of(state)) {
    const StoredTable* stored = with_tag(tables, table.tag);
    if (stored == nullptr || table.rows == 0) continue;
    for (const Field& field : table.fields) {
      const StoredColumn* column = with_tag(stored->columns, field.tag);
      if (column == nullptr || (least == Keep::durable && field.keep != Keep::durable)) continue;
      if (!read_column(*column, table, field)) return std::nullopt;
    }
  }
  for (Slot slot = 0; slot < state.slot_count(); ++slot) {
    const BodyIndex body_index = state.body_indices[slot];
    if (index_of(body_index) >= state.slot_count() || state.body_slots[body_index] != slot) return std::nullopt;
  }
  return state;
}

void drop_transient_fields(State& state) {
  for (const Table& table : tables_of(state)) {
    for (const Field& field : table.fields) {
      if (field.keep == Keep::durable) continue;
      for (std::size_t row = 0; row < table.rows; ++row) {
        std::memcpy(table.at(row, field), table.default_row.data() + field.offset, field.width);
      }
    }
  }
}

Digest digest_of(const State& state) {
  Digest digest{hash_state(state)};
  std::vector<std::uint64_t> actors(state.slot_count());
  for (const Table& table : tables_of(state)) digest_table(table, digest.fields, actors);
  // Most scenes leave the last tables empty.
  while (!digest.fields.empty() && digest.fields.back() == 0) digest.fields.pop_back();
  for (Slot slot = 0; slot < state.slot_count(); ++slot) {
    // Blocks of memory lie in the order of their slots.
    const std::size_t begin = state.brain_states[slot].memory;
    const std::size_t end = slot + 1 < state.slot_count() ? state.brain_states[slot + 1].memory : state.memory.size();
    digest.actors.push_back(byte_of(hash_bytes(state.memory.data() + begin, 4 * (end - begin), actors[slot])));
  }
  return digest;
}

std::string field_name(std::size_t index) {
  for (const Table& table : tables_of(State{})) {
    if (index < table.fields.size()) {
      const std::string field = table.fields[index].name;
      return table.name + (field.empty() ? field : "." + field);
    }
    index -= table.fields.size();
  }
  return {};
}

std::string undescribed_table() {
  for (const Table& table : tables_of(State{})) {
    std::size_t described = 0;
    for (const Field& field : table.fields) described += field.width;
    if (described != table.width) return table.name;
  }
  return {};
}

}  // namespace skulk
