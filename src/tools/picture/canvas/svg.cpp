#include <fmt/format.h>

#include "tools/common/json.hpp"
#include "tools/common/wording.hpp"
#include "tools/picture/canvas/drawing.hpp"

namespace skulk::tools {
namespace {

std::string svg_paint(std::string_view attribute, Color color) {
  std::string text = fmt::format(R"({}="#{:02x}{:02x}{:02x}")", attribute, color.r, color.g, color.b);
  if (color.a != 255) text += fmt::format(R"( {}-opacity="{}")", attribute, short_number(color.a / 255.0));
  return text;
}

void append_path(std::string& svg, const Shape& shape) {
  svg += "<path ";
  if (shape.width > 0) {
    svg +=
        fmt::format(R"(fill="none" {} stroke-width="{}")", svg_paint("stroke", shape.color), short_number(shape.width));
  } else {
    svg += svg_paint("fill", shape.color);
  }
  svg += " d=\"";
  shape.each_part([&](std::span<const Vec2> part) {
    for (std::size_t i = 0; i < part.size(); ++i) {
      svg += i == 0 ? 'M' : ' ';
      append_number(svg, part[i].x, 1);
      svg += ',';
      append_number(svg, part[i].y, 1);
    }
    if (shape.width == 0) svg += 'z';
  });
  svg += "\"/>\n";
}

void append_shapes(std::string& svg, const std::vector<Shape>& shapes) {
  int clips = 0;
  for (auto shape = shapes.begin(); shape != shapes.end();) {
    const Rect clip = shape->clip;
    svg += fmt::format(R"svg(<clipPath id="c{0}"><rect x="{1}" y="{2}" width="{3}" height="{4}"/></clipPath>)svg"
                       "\n"
                       R"svg(<g clip-path="url(#c{0})">)svg"
                       "\n",
                       ++clips, short_number(clip.low.x), short_number(clip.low.y), short_number(clip.size().x),
                       short_number(clip.size().y));
    for (; shape != shapes.end() && shape->clip.low == clip.low && shape->clip.high == clip.high; ++shape) {
      append_path(svg, *shape);
    }
    svg += "</g>\n";
  }
}

void append_text(std::string& svg, const Text& text) {
  const char* anchor = text.align == Align::left ? "start" : text.align == Align::centre ? "middle" : "end";
  svg += fmt::format(R"(<text x="{}" y="{}" font-size="{}" text-anchor="{}" {}>{}</text>)"
                     "\n",
                     short_number(text.at.x, 1), short_number(text.at.y, 1), short_number(text.size), anchor,
                     svg_paint("fill", text.color), xml_text(text.words));
}

}  // namespace

std::string to_svg(const Drawing& drawing, std::string_view title) {
  std::string svg =
      fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
                  R"(font-family="DejaVu Sans, Verdana, sans-serif" stroke-linecap="round" stroke-linejoin="round">)"
                  "\n<title>{2}</title>\n",
                  short_number(drawing.size().x), short_number(drawing.size().y), xml_text(title));
  append_shapes(svg, drawing.shapes());
  for (const Text& text : drawing.texts()) append_text(svg, text);
  return svg + "</svg>\n";
}

}  // namespace skulk::tools
