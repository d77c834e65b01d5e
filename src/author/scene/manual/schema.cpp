#include <algorithm>
#include <nlohmann/json.hpp>

#include "author/files/text.hpp"
#include "author/scene/manual/manual.hpp"
#include "author/scene/words.hpp"
#include "runtime/actions/catalogue.hpp"

namespace skulk::scene {
namespace {

using Schema = nlohmann::ordered_json;

Schema typed(const char* type) { return {{"type", type}}; }
Schema any_of(std::vector<Schema> choices) { return {{"anyOf", std::move(choices)}}; }
Schema array_of(Schema item) { return {{"type", "array"}, {"items", std::move(item)}}; }
Schema map_of(Schema value) { return {{"type", {"object", "null"}}, {"additionalProperties", std::move(value)}}; }
Schema one_or_many(const Schema& item) { return any_of({item, array_of(item)}); }

Schema sized(Schema array, int least, int most) {
  array["minItems"] = least;
  array["maxItems"] = most;
  return array;
}

/// The decimal number that the table spells, which a float only approximates.
Schema decimal(double value) {
  if (std::fabs(value) > 1e15) return value;
  return value == std::floor(value) ? Schema(static_cast<std::int64_t>(value)) : Schema(std::round(value * 1e6) / 1e6);
}

Schema bounded(const char* type, const Key& key) {
  Schema schema = typed(type);
  if (key.least > -infinity) schema["minimum"] = decimal(key.least);
  if (key.most < infinity) schema["maximum"] = decimal(key.most);
  return schema;
}

Schema choice_of(const Words& words) { return {{"enum", std::vector<std::string>(words.begin(), words.end())}}; }

/// A kind may inherit a required key from its parent.
bool is_inherited(const Table& table, const Table& owner = tables::kind) {
  return std::any_of(owner.keys.begin(), owner.keys.end(), [&](const Key& key) {
    if (key.table == nullptr || key.shape == Shape::list) return false;
    return key.table == &table || is_inherited(table, *key.table);
  });
}

class SchemaWriter {
 public:
  Schema write() {
    Schema schema = {{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "skulk scene"}};
    schema.update(mapping(tables::scene));
    schema["definitions"] = std::move(definitions_);
    return schema;
  }

 private:
  Schema mapping(const Table& table) {
    Schema schema = {{"type", "object"}, {"additionalProperties", false}, {"properties", Schema::object()}};
    for (const Key& key : table.keys) {
      schema["properties"][std::string(key.name)] = property(key);
      if (key.required && !is_inherited(table)) schema["required"].push_back(key.name);
    }
    return schema;
  }

  Schema reference(const Table& table) {
    std::string id(table.id);
    std::replace(id.begin(), id.end(), ' ', '_');
    if (!definitions_.contains(id)) {
      definitions_[id] = nullptr;
      Schema schema = &table == &tables::node() ? node() : whole(table);
      definitions_[id] = std::move(schema);
    }
    return {{"$ref", "#/definitions/" + id}};
  }

  Schema whole(const Table& table) {
    std::vector<Schema> forms{mapping(table)};
    if (!table.shorthand.empty()) forms.push_back(value(*table.find(table.shorthand)));
    if (!forms[0].contains("required")) forms.push_back(typed("null"));
    return forms.size() == 1 ? forms[0] : any_of(std::move(forms));
  }

  Schema node() {
    Words bare;
    for (const Key& key : tables::node().keys) {
      if (actions::find_action(key.name) && key.table && !mapping(*key.table).contains("required"))
        bare.push_back(key.name);
    }
    // Any other word may be a parameter of a reusable brain.
    return any_of({mapping(tables::node()), choice_of(bare), typed("string"), array_of(reference(tables::node()))});
  }

  Schema property(const Key& key) {
    Schema schema = value(key);
    if (schema.contains("$ref")) schema = {{"allOf", Schema::array({schema})}};
    schema["description"] = std::string(key.help) + " (" + describe_value(key) + ")";
    if (const std::optional<double> number = parse_number(key.fallback)) {
      schema["default"] = decimal(*number);
    } else if (key.fallback == "true" || key.fallback == "false") {
      schema["default"] = key.fallback == "true";
    } else if (!key.fallback.empty()) {
      schema["default"] = key.fallback;
    }
    return schema;
  }

  Schema value(const Key& key) {
    Schema keywords = choice_of(split_words(key.keywords));
    if (key.shape == Shape::keyword) return keywords;
    if (key.shape == Shape::costs) return map_of(any_of({bounded("number", key), keywords}));
    return key.keywords.empty() ? plain_value(key) : any_of({keywords, plain_value(key)});
  }

  Schema plain_value(const Key& key) {
    const Schema text = typed("string");
    Schema name = {{"type", {"string", "number"}}};
    Schema point = any_of({sized(array_of(typed("number")), 2, 3), text});
    Schema amount = any_of({bounded(key.is_whole ? "integer" : "number", key), text});
    Schema place = any_of({sized(array_of({{"type", {"number", "string"}}}), 2, 3), text});
    switch (key.shape) {
      case Shape::number: return bounded("number", key);
      case Shape::count: return bounded("integer", key);
      case Shape::counts: return one_or_many(any_of({bounded("integer", key), reference(*key.table)}));
      case Shape::range: return any_of({bounded("number", key), sized(array_of(bounded("number", key)), 1, 2)});
      case Shape::boolean: return typed("boolean");
      case Shape::name:
      case Shape::label: return key.takes_weights ? any_of({name, map_of(amount)}) : name;
      case Shape::names: return one_or_many(name);
      case Shape::texts: return one_or_many(text);
      case Shape::size: return sized(array_of(bounded("number", key)), 2, 2);
      case Shape::point: return point;
      case Shape::points: return any_of({array_of(point), text});
      case Shape::outline: return any_of({array_of(any_of({point, array_of(point)})), text});
      case Shape::condition: return {{"type", {"string", "boolean"}}};
      case Shape::amount: return amount;
      case Shape::duration: return any_of({amount, sized(array_of(amount), 2, 2)});
      case Shape::place: return key.takes_number ? any_of({typed("number"), place}) : place;
      case Shape::places: return any_of({array_of(place), text});
      case Shape::node: return reference(tables::node());
      case Shape::nodes: return any_of({array_of(reference(tables::node())), text});
      case Shape::values: return map_of(true);
      case Shape::table: return actions::find_action(key.table->id) ? whole(*key.table) : reference(*key.table);
      case Shape::list: return one_or_many(reference(*key.table));
      case Shape::map: return map_of(reference(*key.table));
      case Shape::watch: return reference(*key.table);
      case Shape::watches: return array_of(reference(*key.table));
      case Shape::keyword:
      case Shape::text:
      case Shape::actor:
      case Shape::strike:
      case Shape::gate:
      case Shape::variable:
      case Shape::costs: break;
    }
    return typed("string");
  }

  Schema definitions_ = Schema::object();
};

}  // namespace

std::string json_schema() { return SchemaWriter().write().dump(2) + "\n"; }

}  // namespace skulk::scene
