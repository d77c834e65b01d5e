// The first byte picks a place in a scene that takes an expression, and the rest is that expression.
#include "scenes.hpp"

namespace {

constexpr std::string_view expression_scene = R"(
skulk: 1
level: {size: [8, 8], gates: {door: {box: [[6, 0], [7, 8]]}}}
marks: {well: [2, 2], beat: {points: [[1, 1], [5, 5]]}}
brains: {wrapped: {params: {p: 2}, do: [{wait: p * p}, {emit: e, if: p == n or p > 1}]}}
actions: {swing: {params: {any: null}}}
actors: [{name: hero, kind: hero, at: [1, 1]}]
kinds:
  hero: {team: players}
  orc:
    sight: 9
    vars: {n: 1, b: true, t: calm, at: {type: point}, way: {type: points}, foe: {type: actor}}
    brain:
      machine:
        states:
          only:
            do: )";

constexpr std::string_view plain_spawner = "\nspawners: [{kind: orc, at: [4, 4], initial: 1}]";

}  // namespace

SKULK_FUZZ_TARGET(expression) {
  if (input.empty()) return;
  std::string quoted = "\"";
  for (const char byte : input.substr(1))
    quoted += byte == '"' || byte == '\\' ? std::string{'\\', byte} : std::string{byte};
  quoted += '"';
  const std::string spawner(plain_spawner);
  const std::string uses[] = {
      "{do: idle, while: " + quoted + "}" + spawner,
      "{wait: " + quoted + "}" + spawner,
      "{move_to: " + quoted + "}" + spawner,
      "{patrol: {points: " + quoted + "}}" + spawner,
      "{set: {t: " + quoted + "}}" + spawner,
      "{set: {foe: " + quoted + "}}" + spawner,
      "{use: wrapped, with: {p: " + quoted + "}}" + spawner,
      "{call: swing, with: {any: " + quoted + "}}" + spawner,
      "idle\nspawners: [{kind: orc, at: [4, 4], initial: 1, waves: [1], while: " + quoted + "}]",
      "idle" + spawner + "\ntests: {t: {expect: [{always: " + quoted + "}]}}",
  };
  skulk::fuzz::compile_and_run(std::string(expression_scene) +
                               uses[static_cast<unsigned char>(input[0] - '0') % std::size(uses)]);
}
