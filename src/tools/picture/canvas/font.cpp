#include "tools/picture/canvas/font.hpp"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include "author/files/text.hpp"
#include "author/files/utf8.hpp"

namespace skulk::tools {

/// Made by cmake/embed.cmake.
const unsigned char* embedded_font();

namespace {

const stbtt_fontinfo& typeface() {
  static const stbtt_fontinfo font = [] {
    stbtt_fontinfo loaded{};
    stbtt_InitFont(&loaded, embedded_font(), 0);
    return loaded;
  }();
  return font;
}

/// Calls `visit(glyph, x)` for each letter, and returns the width of all, in the font's units.
template <class Visit>
float set_letters(std::string_view words, Visit visit) {
  float x = 0;
  for (int before = 0; !words.empty();) {
    const int glyph = stbtt_FindGlyphIndex(&typeface(), static_cast<int>(take_character(words).code));
    if (before != 0) x += static_cast<float>(stbtt_GetGlyphKernAdvance(&typeface(), before, glyph));
    visit(glyph, x);
    int advance = 0;
    stbtt_GetGlyphHMetrics(&typeface(), glyph, &advance, nullptr);
    x += static_cast<float>(advance);
    before = glyph;
  }
  return x;
}

void add_glyph(Shape& shape, int glyph, Vec2 origin, float scale) {
  constexpr int curve_steps = 4;
  const auto place = [&](float x, float y) { return origin + Vec2{x, -y} * scale; };
  stbtt_vertex* vertices = nullptr;
  const int count = stbtt_GetGlyphShape(&typeface(), glyph, &vertices);
  for (int i = 0; i < count; ++i) {
    const stbtt_vertex& vertex = vertices[i];
    const Vec2 to = place(vertex.x, vertex.y);
    if (vertex.type == STBTT_vcurve) {
      const Vec2 from = shape.points.back();
      const Vec2 pull = place(vertex.cx, vertex.cy);
      for (int step = 1; step < curve_steps; ++step) {
        const float t = static_cast<float>(step) / curve_steps;
        shape.points.push_back(from * square(1 - t) + pull * (2 * t * (1 - t)) + to * square(t));
      }
    }
    shape.points.push_back(to);
    if (i + 1 == count || vertices[i + 1].type == STBTT_vmove) {
      shape.ends.push_back(static_cast<std::uint32_t>(shape.points.size()));
    }
  }
  stbtt_FreeShape(&typeface(), vertices);
}

}  // namespace

float text_width(std::string_view words, float size) {
  return set_letters(words, [](int, float) {}) * stbtt_ScaleForMappingEmToPixels(&typeface(), size);
}

std::string fitted_text(std::string_view words, float size, float width) {
  constexpr std::string_view ellipsis = "\xe2\x80\xa6";
  if (text_width(words, size) <= width) return std::string(words);
  std::string fitted;
  for (float used = text_width(ellipsis, size); !words.empty();) {
    const std::string_view next = take_character(words).bytes;
    used += text_width(next, size);
    if (used > width) break;
    fitted += next;
  }
  return fitted.append(ellipsis);
}

std::vector<std::string> wrapped_text(std::string_view words, float size, float width) {
  std::vector<std::string> lines;
  while (!words.empty()) {
    std::string_view paragraph = take_line(words);
    lines.emplace_back();
    for (auto word = take_word(paragraph); !word.empty(); word = take_word(paragraph)) {
      const std::string longer = lines.back().empty() ? "" : lines.back() + ' ' + std::string(word);
      if (!longer.empty() && text_width(longer, size) > width) lines.emplace_back();
      lines.back() = lines.back().empty() ? fitted_text(word, size, width) : longer;
    }
  }
  return lines;
}

Shape text_shape(const Text& text) {
  const float scale = stbtt_ScaleForMappingEmToPixels(&typeface(), text.size);
  const float share = text.align == Align::left ? 0 : text.align == Align::centre ? 0.5F : 1;
  const Vec2 origin = text.at - Vec2{text_width(text.words, text.size) * share, 0};
  Shape shape{text.color};
  set_letters(text.words, [&](int glyph, float x) { add_glyph(shape, glyph, origin + Vec2{x * scale, 0}, scale); });
  return shape;
}

}  // namespace skulk::tools
