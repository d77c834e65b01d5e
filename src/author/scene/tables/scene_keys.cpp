#include "author/scene/limits.hpp"
#include "author/scene/tables/keys.hpp"
#include "author/scene/words.hpp"
#include "runtime/state/kind.hpp"
#include "runtime/state/limits.hpp"

namespace skulk::scene {

const Key* Table::find(std::string_view name) const {
  for (const Key& key : keys) {
    if (key.name == name) return &key;
  }
  return nullptr;
}

bool are_rivals(const Key& a, const Key& b) {
  return is_among(split_words(a.excludes), b.name) || is_among(split_words(b.excludes), a.name);
}

namespace tables {
namespace {

constexpr float most_actors = limits::actors;
constexpr float most_cost = 1000000;

template <class Part>
constexpr Shape shape_of_key(const KindKey<Part>& key) {
  if (std::holds_alternative<float Part::*>(key.member)) return Shape::number;
  if (std::holds_alternative<std::uint32_t Part::*>(key.member)) return Shape::count;
  if (std::holds_alternative<std::string Part::*>(key.member)) return Shape::name;
  return key.keywords.empty() ? Shape::boolean : Shape::keyword;
}

/// For a part of a kind, whose rows are in runtime/state/kind.hpp. `more` are its keys that have no row.
template <class Part, class... More>
constexpr auto keys_of_part(const More&... more) {
  constexpr auto rows = Part::keys();
  std::array<Key, rows.size() + sizeof...(more)> keys;
  std::transform(rows.begin(), rows.end(), keys.begin(), [](const KindKey<Part>& row) {
    return Key{.name = row.name,
               .shape = shape_of_key(row),
               .help = row.help,
               .unit = row.unit,
               .fallback = row.fallback,
               .keywords = row.keywords,
               .least = row.least,
               .most = row.most,
               .required = row.required};
  });
  [[maybe_unused]] std::size_t next = rows.size();
  ((keys[next++] = more), ...);
  return keys;
}

/// Lets every number among the keys be an expression; or only the one named.
template <std::size_t Size>
constexpr std::array<Key, Size> computed(std::array<Key, Size> keys, std::string_view only = {}) {
  for (Key& key : keys) {
    if ((key.shape != Shape::number && key.shape != Shape::count) || (!only.empty() && key.name != only)) continue;
    key.is_whole = key.shape == Shape::count;
    key.shape = Shape::amount;
  }
  return keys;
}

/// Says which names one of the keys takes.
template <std::size_t Size>
constexpr std::array<Key, Size> with_names(std::array<Key, Size> keys, std::string_view name, NameTypes types) {
  for (Key& key : keys) {
    if (key.name == name) key.names = types;
  }
  return keys;
}

constexpr Key link_keys[] = {
    Key{"name", Shape::name, "What pictures and the game call it."},
    Key{"from", Shape::point, "One end."}.needed(),
    Key{"to", Shape::point, "The other end."}.needed(),
    Key{"both_ways", Shape::boolean, "Whether it also leads back."}.otherwise("true"),
    Key{"cost", Shape::number, "Added to its length when paths are compared."}.in("m").otherwise("0").from(0,
                                                                                                           most_cost),
    Key{"call", Shape::name,
        "The game's action that crosses it, with the points `from` and `to` as its arguments. Without one, bodies "
        "cross directly."}
        .naming({SymbolType::action}),
    Key{"for", Shape::names, "Only these kinds and their heirs use it. Without it, all."}.naming({SymbolType::kind}),
};

constexpr Key gate_keys[] = {
    Key{"box", Shape::outline, "Two opposite corners."}.main(),
    Key{"polygon", Shape::outline, "Three or more corners, or a mark that has an outline."}.main(),
    Key{"open", Shape::boolean, "Whether it is open at the start."}.otherwise("true"),
    Key{"stops_eyes", Shape::boolean, "Whether it stops sight too while it is closed."}.otherwise("true"),
};

constexpr Key area_keys[] = {
    Key{"box", Shape::outline, "Two opposite corners, or a list of such boxes."},
    Key{"polygon", Shape::outline, "Three or more corners, a mark that has an outline, or a list of either."},
    Key{"by", Shape::keyword, "The game places it, as Unity and Godot do with an area of their own mesh."}.also("host"),
    Key{"cost", Shape::number, "A metre here counts as this many when paths are compared."}.otherwise("1").from(
        1, most_cost),
};

constexpr Key level_keys[] = {
    Key{"file", Shape::text, "A level file, relative to this one: Tiled, LDtk, Moving AI, glTF or OBJ."}.main(),
    Key{"size", Shape::size, "An open field of this width and height."}.in("m").from(0.01F, max_coordinate).main(),
    Key{"grid", Shape::text, "Rows of `#` wall, `.` floor and `~` gap, which stops feet but not eyes."}.main(),
    Key{"by", Shape::keyword, "The game gives the level, such as its own navigation mesh."}.also("host").main(),
    Key{"solid", Shape::names,
        "What in the file stops feet and eyes, or `none`. Without it, the usual names are looked for."},
    Key{"gaps", Shape::names, "What in the file stops feet but not eyes."},
    Key{"name", Shape::name, "Which level of an LDtk project, or scene of a glTF file. Without it, the first."},
    Key{"walkable", Shape::boolean, "The file already is a navigation mesh."}.otherwise("false"),
    Key{"navmesh", Shape::names,
        "The glTF nodes or scenes that already are a navigation mesh, or `none`. Without it, the usual names are "
        "looked for."},
    Key{"scenery", Shape::text, "A glTF or OBJ file that stops sight on such a mesh, relative to this one."},
    Key{"bake_radius", Shape::number, "What such a mesh was baked for. Wider bodies keep further from its edge."}
        .in("m")
        .otherwise("0.5")
        .from(0, limits::body_size),
    Key{"scale", Shape::number, "Metres to a unit of a 3D file."}.otherwise("1").from(0.000001F, 10000),
    Key{"up", Shape::keyword, "The up axis of a 3D file."}.also("y z").otherwise("y"),
    Key{"max_step", Shape::number, "The highest step that a body climbs, in 3D."}.in("m").otherwise("0.45").from(0,
                                                                                                                 100),
    Key{"max_slope", Shape::number, "The steepest floor, in 3D."}.in("degrees").otherwise("45").from(0, 89),
    Key{"links", Shape::list, "Ways between distant points, such as jumps and ladders."}.of(link),
    Key{"gates", Shape::map, "Parts of the level that open and close."}.of(gate),
    Key{"areas", Shape::map, "Parts of the level that cost more to cross, or that `in_area` asks about."}.of(area),
};

constexpr auto body_keys = computed(keys_of_part<BodyDef>(), "speed");
constexpr Table body{"body", "`body`", body_keys};

constexpr auto cone_keys = computed(keys_of_part<ConeDef>());
constexpr Table cone{"cones", "a cone", cone_keys};

constexpr auto sight_keys = computed(keys_of_part<SightDef>(
    Key{"cones", Shape::list, "Several views, instead of `range` and `fov`. The best that holds an actor counts."}
        .of(cone)
        .instead_of("range fov"),
    Key{"gain", Shape::amount, "Multiplies the speed at which awareness of `it` fills. At 0, `it` is not seen at all."}
        .about(ValueType::actor),
    Key{"notices", Shape::names,
        "What else it looks for: `dead`, `allies`, kinds or teams. They come into the set `noticed`, and never become "
        "the target."}
        .naming({SymbolType::kind, SymbolType::team})));
constexpr Table sight{"sight", "`sight`", sight_keys, "range"};

constexpr Key targeting_keys[] = {
    Key{"where", Shape::condition, "Whether `it` may be the target. Without this, any may."}.about(ValueType::actor),
    Key{"lowest", Shape::amount, "A score of `it`: the lowest wins. Without a score, the nearest."}
        .from(-infinity)
        .about(ValueType::actor),
    Key{"highest", Shape::amount, "Instead of `lowest`: the highest wins."}
        .from(-infinity)
        .about(ValueType::actor)
        .instead_of("lowest"),
};
constexpr Table targeting{"targeting", "`targeting`", targeting_keys};

constexpr Key hearing_keys[] = {
    Key{"range", Shape::amount, "How far it hears."}.in("m").from(0, 4 * max_coordinate).needed(),
};
constexpr Table hearing{"hearing", "`hearing`", hearing_keys, "range"};

constexpr auto health_keys = computed(keys_of_part<HealthDef>());
constexpr Table health{"health", "`health`", health_keys, "max"};

constexpr auto lod_keys = with_names(keys_of_part<LodDef>(), "players", {SymbolType::team});
constexpr Table lod{"lod", "`lod`", lod_keys, "near"};

constexpr auto projectile_keys = computed(keys_of_part<ProjectileDef>());
constexpr Table projectile{"projectile", "`projectile`", projectile_keys, "speed"};

constexpr auto strike_keys = with_names(
    computed(keys_of_part<StrikeDef>(
        Key{"projectile", Shape::table, "The blow flies, as far as `range`, until it meets a wall or a body."}.of(
            projectile))),
    "signal", {SymbolType::signal});

constexpr Key obstacle_keys[] = {
    Key{"size", Shape::size, "A box round its position: how long it is along its facing, and how wide across that."}
        .in("m")
        .from(0.01F, ObstacleRow::max_reach)
        .main(),
    Key{"corners", Shape::points, "A convex outline round its position, as it is when it faces +x."}.main(),
    Key{"stops_eyes", Shape::boolean, "Whether it stops sight, projectiles, flyers and jumps too."}.otherwise("false"),
};

constexpr Key variable_keys[] = {
    Key{"type", Shape::keyword, "What it holds. `per_actor` is a number for each actor, as in `threat[sender]`."}
        .also("number boolean text point points actor per_actor")
        .needed(),
    Key{"value", Shape::place, "Its start value. Without one it is zero, empty or not set."},
};

constexpr Key kind_keys[] = {
    Key{"extends", Shape::name, "A parent kind. Mappings are merged key by key, but a `brain` replaces the parent's."}
        .naming({SymbolType::kind}),
    Key{"team", Shape::name, "The side that it is on."}.naming({SymbolType::team}).otherwise("enemies"),
    Key{"body", Shape::table,
        "Its size, and how it moves. With `none` it is a director, and has no place in the level."}
        .of(body)
        .also("none"),
    Key{"sight", Shape::table, "Without it, it sees nothing."}.of(sight),
    Key{"hearing", Shape::table, "Without it, it hears nothing."}.of(hearing),
    Key{"targeting", Shape::table, "How it chooses among the hostile actors that it knows of."}.of(targeting),
    Key{"health", Shape::table, "Without it, it takes hits and never dies."}.of(health),
    Key{"linger", Shape::amount, "The same as `linger` under `health`."}.in("s"),
    Key{"strikes", Shape::map, "Its attacks."}.of(strike),
    Key{"vars", Shape::values,
        "Its variables. A start value gives the type; so does `{type: point}`, `points`, `actor` or `per_actor`."}
        .of(variable),
    Key{"costs", Shape::costs, "Its own costs for areas of the level."}
        .naming({SymbolType::area})
        .from(1, most_cost)
        .also("never"),
    Key{"obstacle", Shape::table,
        "While it lives, it is a part of the level, as high as its body, and nothing stops or pushes it."}
        .of(obstacle),
    Key{"passes", Shape::costs,
        "Closed gates, and kinds of obstacle, that its paths may lead through; each counts as so many metres. It stops "
        "there, and the movement fails as `blocked`."}
        .naming({SymbolType::kind, SymbolType::gate})
        .in("m")
        .from(0.01F, most_cost)
        .also("never"),
    Key{"pool", Shape::count,
        "The most that are alive at once. Without it, brains spawn up to 10,000, and the game any number."}
        .from(1, most_actors),
    Key{"rate", Shape::number, "How often it senses and thinks."}.in("1/s").otherwise("10").from(0.01F,
                                                                                                 limits::tick_rate),
    Key{"lod", Shape::table, "Its level of detail. Without it, always in full."}.of(lod),
    Key{"brain", Shape::node, "Starts again when it ends. Without one, an actor stands until the game moves it."},
};

constexpr Key actor_keys[] = {
    Key{"kind", Shape::name, "What it is."}.naming({SymbolType::kind}).needed(),
    Key{"at", Shape::point, "Where it starts. Only a kind with `body: none` can do without."},
    Key{"name", Shape::name, "How brains, tests and the game name it. Without one it is `KIND#N`."},
    Key{"facing", Shape::number, "0 is +x, and 90 is +y in 2D and +z in 3D."}.in("degrees").otherwise("0").from(-3600,
                                                                                                                3600),
    Key{"scale", Shape::number, "Multiplies its radius and height."}.otherwise("1").from(0.01F, limits::body_size),
    Key{"vars", Shape::values, "Other start values for variables of its kind."}.naming({SymbolType::variable}),
    Key{"squad", Shape::name, "The squad that it joins."}.naming({SymbolType::squad}),
    Key{"brain", Shape::node, "Replaces that of its kind."},
    Key{"count", Shape::count, "How many to place."}.otherwise("1").from(0, most_actors),
    Key{"scatter", Shape::number,
        "They are placed apart within so long a walk of `at`, or further if there is no room."}
        .in("m")
        .otherwise("0")
        .from(0, 4 * max_coordinate),
};

constexpr Key wave_keys[] = {
    Key{"count", Shape::count, "How many of the spawner's `kind`."}.from(1, most_actors),
    Key{"kinds", Shape::values, "Instead of `count`: how many of each kind, as in `{zombie: 8, runner: 2}`."}
        .naming({SymbolType::kind})
        .instead_of("count"),
    Key{"at", Shape::number,
        "It begins this long after the spawner was first triggered, whether or not the last wave is gone."}
        .in("s"),
};

constexpr Key spawner_keys[] = {
    Key{"kind", Shape::name, "What it releases. It may be left out if every wave gives `kinds`."}.naming(
        {SymbolType::kind}),
    Key{"at", Shape::point, "Where they come out."}.needed(),
    Key{"name", Shape::name, "What its events call it. Without one it is `KIND spawner`."},
    Key{"waves", Shape::counts, "How many each wave has. A wave without `at` waits until the last is gone."}
        .of(wave)
        .from(1, most_actors),
    Key{"interval", Shape::number, "Between two actors of a wave."}.in("s").otherwise("1"),
    Key{"trigger_radius", Shape::number, "It releases only while a hostile actor is this near. Without it, always."}
        .in("m")
        .from(0, 4 * max_coordinate),
    Key{"patrol_radius", Shape::number, "What its actors read as `patrol_radius`."}.in("m").otherwise("0").from(
        0, 4 * max_coordinate),
    Key{"vars", Shape::values, "Other start values for variables of its kinds."}.naming({SymbolType::variable}),
    Key{"squad", Shape::name, "The squad that its actors join."}.naming({SymbolType::squad}),
    Key{"initial", Shape::count, "How many are there from the start."}.otherwise("0").from(0, most_actors),
    Key{"while", Shape::condition,
        "It releases only while this holds. `any`, `all` and `count` range over its actors."},
    Key{"loop", Shape::boolean, "After the last wave, begin again with the first."}.otherwise("false"),
};

constexpr Key brain_keys[] = {
    Key{"params", Shape::values, "Defaults: any expression, name or node. One that is left empty must be given."},
    Key{"do", Shape::node, "The node, in which parameters stand for their values."}.needed(),
};

constexpr Key game_action_keys[] = {
    Key{"params", Shape::values, "Defaults, which give the types. One that is left empty must be given."}.of(variable),
    Key{"body", Shape::boolean, "It controls movement while it runs, as `move_to` does."}.otherwise("false"),
    Key{"stand_in", Shape::node, "Runs where there is no game, with the parameters in scope."},
};

constexpr Key team_keys[] = {
    Key{"hostile", Shape::names, "Its enemies. Without it: all other teams but those that are hostile to nobody."}
        .naming({SymbolType::team}),
};

constexpr Key squad_keys[] = {
    Key{"vars", Shape::values, "What its members share as `squad.NAME`. A name has one type in all squads."}.of(
        variable),
};

constexpr Key mark_keys[] = {
    Key{"at", Shape::point, "Where it is. Without it, at the first of `points`."},
    Key{"radius", Shape::number, "How large it is."}.in("m").otherwise("0").from(0, max_coordinate),
    Key{"points", Shape::points, "A route or an outline."},
};

constexpr Key scene_keys[] = {
    Key{"skulk", Shape::count, "The version of the format. An included file may leave it out."}.from(1, limit::version),
    Key{"level", Shape::table, "Without one, the scene holds only brains, and the game gives it a level."}.of(
        level_section),
    Key{"kinds", Shape::map, "Kinds of actor."}.of(kind),
    Key{"globals", Shape::values, "Variables of the world, written as a kind's `vars` are."}.of(variable),
    Key{"actors", Shape::list, "Who is there at the start."}.of(actor),
    Key{"spawners", Shape::list, "Where waves come from."}.of(spawner),
    Key{"brains", Shape::map, "Reusable nodes, for `use`."}.of(reusable),
    Key{"actions", Shape::map, "The game's own actions, for `call`."}.of(game_action),
    Key{"teams", Shape::map, "Who is hostile to whom."}.of(team),
    Key{"squads", Shape::map, "Groups of actors that have a leader and share variables."}.of(squad),
    Key{"marks", Shape::map, "Named places and objects, beside those of the level file."}.of(mark),
    Key{"tick_rate", Shape::count, "Ticks a second."}.otherwise("60").from(1, limits::tick_rate),
    Key{"include", Shape::texts, "Other scene files, merged in. Lists are joined, and this file's values win."},
    Key{"tests", Shape::map, "Scenario tests, for `skulk test`."}.of(test),
    Key{"playtest", Shape::table, "Bots, rules and accepted findings, for `skulk playtest`."}.of(playtest),
    Key{"$schema", Shape::text, "For editors: where the output of `skulk schema` is."},
};

}  // namespace

constinit const Table scene{"scene", "a scene", scene_keys};
constinit const Table level_section{"level", "`level`", level_keys, "file"};
constinit const Table link{"links", "a link", link_keys};
constinit const Table gate{"gates", "a gate", gate_keys, "polygon"};
constinit const Table area{"areas", "an area", area_keys};
constinit const Table kind{"kinds", "a kind", kind_keys};
constinit const Table variable{"vars", "a variable", variable_keys};
constinit const Table actor{"actors", "an actor", actor_keys};
constinit const Table spawner{"spawners", "a spawner", spawner_keys};
constinit const Table reusable{"brains", "a reusable brain", brain_keys};
constinit const Table game_action{"actions", "an action of the game's", game_action_keys};
constinit const Table team{"teams", "a team", team_keys};
constinit const Table mark{"marks", "a mark", mark_keys, "at"};
constinit const Table squad{"squads", "a squad", squad_keys};
constinit const Table strike{"strikes", "a strike", strike_keys};
constinit const Table wave{"waves", "a wave", wave_keys};
constinit const Table obstacle{"obstacle", "`obstacle`", obstacle_keys, "size"};

}  // namespace tables
}  // namespace skulk::scene
