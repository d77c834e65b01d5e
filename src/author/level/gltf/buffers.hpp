// The binary data of a glTF file. Only what is asked for is loaded, so images and animations cost nothing.
#pragma once

#include <deque>
#include <map>
#include <vector>

#include "author/level/markup/document.hpp"

namespace skulk::level::gltf {

/// One of the file's lists, whose items others name by index.
class IndexedList {
 public:
  IndexedList(Item root, std::string_view key) : key_(key), items_(root[key].children()) {}

  /// Refuses an index beyond the list.
  std::size_t checked(double index, Item where) const;
  std::size_t index(Item reference) const { return checked(reference.number(), reference); }
  Item operator[](Item reference) const { return items_[index(reference)]; }
  const std::vector<Item>& items() const { return items_; }

 private:
  std::string_view key_;
  std::vector<Item> items_;
};

/// A glTF accessor whose bounds have been checked.
struct Accessor {
  const std::uint8_t* first = nullptr;
  std::size_t count = 0;
  std::size_t stride = 0;
  std::size_t component_size = 0;
  bool is_real = false;
  bool is_signed = false;
  bool normalized = false;

  double at(std::size_t element, std::size_t component) const;
};

class Buffers {
 public:
  Buffers(ReadContext& context, Item root, ByteView binary_chunk);

  /// The number of elements, without loading them.
  std::size_t count(Item reference) const { return accessors_[reference]["count"].size(); }
  /// `type` is SCALAR, VEC3, VEC4 or MAT4. Lasts as long as this object does.
  const Accessor& accessor(Item reference, std::string_view type);

 private:
  Accessor elements(Item source, Item component_type, std::size_t components, std::size_t count);
  void apply_sparse(Item item, Accessor& accessor, std::size_t components);
  ByteView buffer(Item reference);
  ByteView slice(Item view);
  ByteView view(Item reference);
  ByteView decode_meshopt(Item compressed);

  ReadContext& context_;
  IndexedList accessors_;
  IndexedList views_;
  IndexedList buffers_;
  ByteView binary_chunk_;
  std::map<std::size_t, ByteView> loaded_buffers_;
  std::map<std::size_t, ByteView> loaded_views_;
  std::map<std::size_t, Accessor> loaded_accessors_;
  std::deque<Bytes> storage_;
};

}  // namespace skulk::level::gltf
