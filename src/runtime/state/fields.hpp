// What is done to the whole state through its description: hashing, storing, comparing and dropping transient fields.
#pragma once

#include <optional>
#include <string>

#include "runtime/base/archive.hpp"
#include "runtime/state/state.hpp"

namespace skulk {

std::uint64_t hash_state(const State& state);

/// One field of every row of a table.
struct StoredColumn {
  std::uint32_t tag = 0;
  std::uint32_t width = 0;  ///< Bytes a row.
  Bytes packed;             ///< See runtime/base/column_codec.hpp.

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, tag);
    archive.field(2, width);
    archive.field(3, packed);
  }
};

struct StoredTable {
  std::uint32_t tag = 0;
  std::uint32_t rows = 0;
  std::vector<StoredColumn> columns;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, tag);
    archive.field(2, rows);
    archive.field(3, columns);
  }
};

std::vector<StoredTable> store_state(const State& state);

/// Whether these are the very tables and fields that this version has.
bool has_present_layout(const std::vector<StoredTable>& tables);

/// With `Keep::durable`, transient fields are not looked at: another version may have stored anything there.
/// Unknown tags are skipped and missing fields keep their defaults. No value if the tables are damaged, hold NaN, or
/// disagree on slots or body indices. Indices still need checking against a pack.
std::optional<State> read_state(const std::vector<StoredTable>& tables, Keep least);

/// Sets every transient field of every row to its default.
void drop_transient_fields(State& state);

/// A byte for each field and each actor, which is enough to say where two states differ without having both.
struct Digest {
  std::uint64_t hash = 0;
  Bytes fields;
  Bytes actors;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, hash);
    archive.field(2, fields);
    archive.field(3, actors);
  }
};

Digest digest_of(const State& state);

/// The name of a digest's field, such as "body.position"; empty if there is none.
std::string field_name(std::size_t index);

/// The name of a table whose rows have bytes that `describe` leaves out; empty if there is none.
std::string undescribed_table();

}  // namespace skulk
