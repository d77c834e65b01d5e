// Methods of the low layer that have no plain form in C.
#include "runtime/api.hpp"
#include "runtime/convert.hpp"

namespace skulk::godot {
namespace {

struct Drawing {
  std::vector<skulk_vec3> points;
  std::vector<std::array<float, 4>> colors;
  Variant labels = Variant::empty(type::array);

  static void line(void* user, skulk_vec3 from, skulk_vec3 to, skulk_color color) {
    Drawing& drawing = *static_cast<Drawing*>(user);
    drawing.points.insert(drawing.points.end(), {from, to});
    drawing.colors.push_back({color.r / 255.0F, color.g / 255.0F, color.b / 255.0F, color.a / 255.0F});
  }

  static void text(void* user, skulk_vec3 at, const char* text, skulk_color /*color*/) {
    static_cast<Drawing*>(user)->labels.append(dictionary({{"position", to_variant(at)}, {"text", text}}));
  }
};

Variant draw(Call& call) {
  Drawing drawing;
  const skulk_debug_draw functions{Drawing::line, nullptr, Drawing::text, &drawing};
  check(skulk_world_draw(call.reading<skulk_world>(), &functions,
                         read<std::uint32_t>(call, call.arguments[0], "overlays"),
                         call.arguments[1].as<skulk_actor_id>()));
  return dictionary({{"points", to_list(drawing.points.data(), drawing.points.size())},
                     {"colors", Variant::packed(type::colors, std::span(std::as_const(drawing.colors)))},
                     {"labels", drawing.labels}});
}

}  // namespace

Method draw_method() {
  return {
      "draw",
      "The lines of these overlays: [code]points[/code] has two for each line, and [code]colors[/code] one. Each of "
      "the [code]labels[/code] has a [code]position[/code] and a [code]text[/code]. [param only] limits what belongs "
      "to actors to one of them.",
      false,
      {type::dictionary},
      {{type::integer, "overlays"}, {type::vector2i, "only", "", [] { return Variant::empty(type::vector2i); }}},
      draw};
}

std::vector<Method> error_methods() {
  return {{.name = "error_code",
           .doc = "Why this thread's last call that can fail did so, as an [enum ErrorCode]. 0 if it did not fail.",
           .is_static = true,
           .result = {type::integer},
           .run = [](Call&) { return to_variant(last_error().code); },
           .can_fail = false},
          {.name = "error_message",
           .doc = "The same in words: what is wrong and what to change.",
           .is_static = true,
           .result = {type::string},
           .run = [](Call&) { return Variant(last_error().message); },
           .can_fail = false}};
}

}  // namespace skulk::godot
