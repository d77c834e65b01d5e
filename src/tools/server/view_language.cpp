#include <set>

#include "author/scene/tables/keys.hpp"
#include "author/scene/tables/test_keys.hpp"
#include "runtime/actions/catalogue.hpp"
#include "runtime/brain/builtins.hpp"
#include "tools/common/trace.hpp"
#include "tools/server/views.hpp"

namespace skulk::server {
namespace {

std::string_view name_of_shape(scene::Shape shape) {
  using scene::Shape;
  switch (shape) {
    case Shape::number: return "number";
    case Shape::count: return "count";
    case Shape::boolean: return "boolean";
    case Shape::keyword: return "keyword";
    case Shape::name: return "name";
    case Shape::text: return "text";
    case Shape::point: return "point";
    case Shape::points: return "points";
    case Shape::condition: return "condition";
    case Shape::amount: return "amount";
    case Shape::duration: return "duration";
    case Shape::place: return "place";
    case Shape::places: return "places";
    case Shape::actor: return "actor";
    case Shape::label: return "label";
    case Shape::strike: return "strike";
    case Shape::gate: return "gate";
    case Shape::variable: return "variable";
    case Shape::node: return "node";
    case Shape::nodes: return "nodes";
    case Shape::values: return "values";
    case Shape::costs: return "costs";
    case Shape::table: return "table";
    case Shape::list: return "list";
    case Shape::map: return "map";
    case Shape::counts:
    case Shape::range:
    case Shape::names:
    case Shape::texts:
    case Shape::size:
    case Shape::outline:
    case Shape::watch:
    case Shape::watches: break;
  }
  return "other";
}

class TableWriter {
 public:
  explicit TableWriter(tools::Json& json) : json_(json) {}

  /// Writes the table and all that it leads to, each once.
  void write(const scene::Table& table) {
    if (!written_.insert(table.id).second) return;
    json_.key(table.id).begin_object().key("shorthand").text(table.shorthand).key("keys").begin_array();
    for (const scene::Key& key : table.keys) write_key(key);
    json_.end_array().end_object();
    for (const scene::Key& key : table.keys) {
      if (key.table != nullptr) write(*key.table);
    }
  }

 private:
  void write_key(const scene::Key& key) {
    json_.begin_object().key("name").text(key.name).key("shape").text(name_of_shape(key.shape));
    json_.key("help").text(key.help).key("unit").text(key.unit).key("fallback").text(key.fallback);
    json_.key("keywords").text(key.keywords);
    json_.key("required").boolean(key.required).key("main").boolean(key.is_main);
    json_.key("table").text(key.table != nullptr ? key.table->id : "").end_object();
  }

  tools::Json& json_;
  std::set<std::string_view> written_;
};

}  // namespace

void write_language(tools::Json& json) {
  json.begin_object().key("tables").begin_object();
  TableWriter tables(json);
  tables.write(scene::tables::node());
  tables.write(scene::tables::scene);
  json.end_object().key("families").begin_array();
  for (const actions::Family& family : actions::families()) {
    json.begin_object().key("title").text(family.title).key("actions").begin_array();
    for (const brain::Action& action : family.actions) json.text(action.name);
    json.end_array().end_object();
  }
  constexpr std::string_view types[] = {"number", "boolean", "text", "point", "points", "actor"};
  json.end_array().key("words").begin_array();
  for (const brain::Builtin& word : brain::builtins()) {
    if (word.is_operator()) continue;
    json.begin_object().key("name").text(word.name).key("type").text(types[static_cast<std::size_t>(word.result)]);
    json.key("is_function").boolean(word.is_function()).key("help").text(word.help).end_object();
  }
  json.end_array().key("events").begin_array();
  for (const scene::EventRow& event : scene::tables::events()) {
    if (event.type != EventType::recording_ended) json.text(event.name);
  }
  json.end_array().end_object();
}

}  // namespace skulk::server
