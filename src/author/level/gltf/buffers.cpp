#include "author/level/gltf/buffers.hpp"

#include <fmt/format.h>
#include <meshoptimizer.h>

#include <algorithm>
#include <bit>
#include <charconv>

#include "author/files/encoding.hpp"
#include "author/files/text.hpp"
#include "author/level/binary_data.hpp"

namespace skulk::level::gltf {
namespace {

std::string percent_decoded(std::string_view uri) {
  std::string path;
  for (std::size_t i = 0; i < uri.size(); ++i) {
    unsigned code = 0;
    const char* digits = uri.data() + i + 1;
    const bool escaped =
        uri[i] == '%' && i + 2 < uri.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
    path += escaped ? static_cast<char>(code) : uri[i];
    i += escaped ? 2 : 0;
  }
  return path;
}

Accessor of_component_type(Item type) {
  constexpr std::size_t byte = 5120;  // Then unsigned byte, short, unsigned short, int, unsigned int, float.
  const auto code = static_cast<std::size_t>(type.whole(byte, byte + 6)) - byte;
  Accessor accessor;
  accessor.component_size = code < 2 ? 1 : code < 4 ? 2 : 4;
  accessor.is_real = code == 6;
  accessor.is_signed = code % 2 == 0;
  return accessor;
}

/// meshoptimizer asserts these rules instead of checking them.
bool is_valid_layout(std::string_view mode, std::string_view filter, std::size_t count, std::size_t stride) {
  if (mode == "TRIANGLES" || mode == "INDICES") {
    return filter == "NONE" && (stride == 2 || stride == 4) && (mode == "INDICES" || count % 3 == 0);
  }
  if (mode != "ATTRIBUTES" || stride == 0 || stride > 256 || stride % 4 != 0) return false;
  return filter == "NONE" || filter == "EXPONENTIAL" || (filter == "OCTAHEDRAL" && stride <= 8) ||
         (filter == "QUATERNION" && stride == 8);
}

}  // namespace

std::size_t IndexedList::checked(double index, Item where) const {
  if (index < 0 || index >= static_cast<double>(items_.size()) || index != std::floor(index)) {
    where.refuse(fmt::format("{} refers to number {} of the {}, but there are {}", in_quotes(where.key()), index, key_,
                             items_.size()));
  }
  return static_cast<std::size_t>(index);
}

double Accessor::at(std::size_t element, std::size_t component) const {
  const std::uint32_t bits = little_endian(first + element * stride + component * component_size, component_size);
  if (is_real) return std::bit_cast<float>(bits);
  const auto range = static_cast<double>(std::uint64_t{1} << (8 * component_size));
  const double value = is_signed && bits >= range / 2 ? bits - range : bits;
  return normalized ? std::max(value / ((is_signed ? range / 2 : range) - 1), -1.0) : value;
}

Buffers::Buffers(ReadContext& context, Item root, ByteView binary_chunk)
    : context_(context),
      accessors_(root, "accessors"),
      views_(root, "bufferViews"),
      buffers_(root, "buffers"),
      binary_chunk_(binary_chunk) {
  for (const Item image : root["images"].children()) {
    const std::string_view uri = image["uri"].text();
    if (!uri.starts_with("data:")) context.add_image(context.path, decode_text(percent_decoded(uri)).text);
  }
}

ByteView Buffers::buffer(Item reference) {
  const auto [entry, is_new] = loaded_buffers_.try_emplace(buffers_.index(reference));
  if (!is_new) return entry->second;
  const Item uri = buffers_[reference]["uri"];
  const std::string_view text = uri.text();
  if (!uri) {
    if (entry->first != 0 || binary_chunk_.empty()) uri.refuse("this buffer has no data: it needs a 'uri'");
    return entry->second = binary_chunk_;
  }
  if (text.starts_with("data:")) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos || !text.substr(0, comma).ends_with(";base64")) {
      uri.refuse("an embedded buffer must be in base64");
    }
    return entry->second = storage_.emplace_back(from_base64(text.substr(comma + 1), uri));
  }
  if (text.find("://") != std::string_view::npos) {
    uri.refuse(in_quotes(text) + " is an address, and skulk fetches nothing; put the file beside the level");
  }
  const std::string name = percent_decoded(text);
  if (!decode_text(name).fault.empty()) uri.refuse("the escapes in " + in_quotes(text) + " must spell UTF-8");
  return entry->second = storage_.emplace_back(context_.bytes(context_.resolve(context_.path, name)));
}

ByteView Buffers::slice(Item view) {
  const ByteView whole = buffer(view["buffer"]);
  const std::size_t offset = view["byteOffset"].size_or(0);
  const std::size_t size = view["byteLength"].size();
  if (offset + size > whole.size()) {
    view.refuse(fmt::format("this view needs {} bytes of a buffer that has {}; the buffer may have been cut off",
                            offset + size, whole.size()));
  }
  return whole.subspan(offset, size);
}

ByteView Buffers::decode_meshopt(Item compressed) {
  const std::string_view mode = compressed["mode"].text();
  const std::string_view filter = compressed["filter"] ? compressed["filter"].text() : "NONE";
  const std::size_t count = compressed["count"].size();
  const std::size_t stride = compressed["byteStride"].size();
  if (count == 0 || !is_valid_layout(mode, filter, count, stride)) {
    compressed.refuse("the mode, filter, count and stride of this meshopt data do not go together");
  }
  const ByteView packed = slice(compressed);
  context_.count_decoded_bytes(std::uint64_t{count} * stride);
  // No version of the codec comes near this ratio, so a false count is caught before room is made for it.
  if (count * stride / 4096 > packed.size()) compressed.refuse("the meshopt data is too short for its count");
  Bytes& bytes = storage_.emplace_back(count * stride);
  int fault = 0;
  if (mode == "ATTRIBUTES")
    fault = meshopt_decodeVertexBuffer(bytes.data(), count, stride, packed.data(), packed.size());
  if (mode == "TRIANGLES") fault = meshopt_decodeIndexBuffer(bytes.data(), count, stride, packed.data(), packed.size());
  if (mode == "INDICES") fault = meshopt_decodeIndexSequence(bytes.data(), count, stride, packed.data(), packed.size());
  if (fault != 0) compressed.refuse("the meshopt data is damaged, or is of a later version than this build can decode");
  if (filter == "OCTAHEDRAL") meshopt_decodeFilterOct(bytes.data(), count, stride);
  if (filter == "QUATERNION") meshopt_decodeFilterQuat(bytes.data(), count, stride);
  if (filter == "EXPONENTIAL") meshopt_decodeFilterExp(bytes.data(), count, stride);
  return bytes;
}

ByteView Buffers::view(Item reference) {
  const auto [entry, is_new] = loaded_views_.try_emplace(views_.index(reference));
  if (!is_new) return entry->second;
  const Item item = views_[reference];
  for (const std::string_view name : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
    if (const Item compressed = item["extensions"][name]) return entry->second = decode_meshopt(compressed);
  }
  return entry->second = slice(item);
}

Accessor Buffers::elements(Item source, Item component_type, std::size_t components, std::size_t count) {
  Accessor accessor = of_component_type(component_type);
  const std::size_t size = accessor.component_size * components;
  const ByteView bytes = view(source["bufferView"]);
  const std::size_t offset = source["byteOffset"].size_or(0);
  accessor.count = count;
  accessor.stride = std::max(views_[source["bufferView"]]["byteStride"].size_or(size), size);
  if (count == 0) return accessor;
  if (offset + size > bytes.size() || count - 1 > (bytes.size() - offset - size) / accessor.stride) {
    source.refuse(fmt::format("these {} elements do not fit in their view of {} bytes", count, bytes.size()));
  }
  accessor.first = bytes.data() + offset;
  return accessor;
}

void Buffers::apply_sparse(Item item, Accessor& accessor, std::size_t components) {
  const std::size_t size = accessor.component_size * components;
  context_.count_decoded_bytes(std::uint64_t{accessor.count} * size);
  Bytes& dense = storage_.emplace_back(accessor.count * size);
  for (std::size_t i = 0; accessor.first != nullptr && i < accessor.count; ++i) {
    std::copy_n(accessor.first + i * accessor.stride, size, &dense[i * size]);
  }
  const Item sparse = item["sparse"];
  const auto count = static_cast<std::size_t>(sparse["count"].whole(0, static_cast<std::int64_t>(accessor.count)));
  const Accessor places = elements(sparse["indices"], sparse["indices"]["componentType"], 1, count);
  const Accessor values = elements(sparse["values"], item["componentType"], components, count);
  for (std::size_t i = 0; i < count; ++i) {
    const double place = places.at(i, 0);
    if (!(place >= 0 && place < static_cast<double>(accessor.count))) sparse.refuse("a sparse index is out of range");
    std::copy_n(values.first + i * values.stride, size, &dense[static_cast<std::size_t>(place) * size]);
  }
  accessor.first = dense.data();
  accessor.stride = size;
}

const Accessor& Buffers::accessor(Item reference, std::string_view type) {
  const Item item = accessors_[reference];
  if (item["type"].text() != type)
    item.refuse(fmt::format("{} needs an accessor of type {}", in_quotes(reference.key()), type));
  const auto [entry, is_new] = loaded_accessors_.try_emplace(accessors_.index(reference));
  Accessor& accessor = entry->second;
  if (!is_new) return accessor;
  const std::size_t components = type == "SCALAR" ? 1 : type == "VEC3" ? 3 : type == "VEC4" ? 4 : 16;
  if (item["bufferView"]) {
    accessor = elements(item, item["componentType"], components, count(reference));
  } else if (item["sparse"]) {
    accessor = of_component_type(item["componentType"]);
    accessor.count = count(reference);
  } else {
    item.refuse("this accessor has no data; if the geometry is compressed with Draco, export it without");
  }
  if (item["sparse"]) apply_sparse(item, accessor, components);
  accessor.normalized = item["normalized"].flag();
  return accessor;
}

}  // namespace skulk::level::gltf
