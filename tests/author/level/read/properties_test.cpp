// Which value a property of a Tiled map has, where several places give one.
#include "support.hpp"

namespace skulk::level::read_tests {
namespace {

const FileContents with_project{{"game.tiled-project", R"({"folders": ["."], "propertyTypes": [
       {"name": "Rock", "type": "class", "useAs": ["tile", "object", "layer"], "members": [{"name": "solid", "value": true}]},
       {"name": "Sign", "type": "class", "useAs": ["map"], "members": [{"name": "solid", "value": true}]},
       {"name": "Body", "type": "class", "members": [{"name": "solid", "type": "bool", "value": true}]},
       {"name": "Crate", "type": "class", "members": [{"name": "body", "type": "class", "propertyType": "Body", "value": {}}]},
       {"name": "Knot", "type": "class", "members": [{"name": "a", "type": "class", "propertyType": "Knot", "value": {}}]}]})"},
                                {"open.tx", "<template><object width='16' height='16' type='Rock'>" +
                                                property("solid", "false") + "</object></template>"}};

std::string drawn_in_project(const std::string& content) {
  return drawn(parsed("a.tmx", tmx(content), {}, with_project));
}

std::string class_property(const std::string& name, const std::string& type, const std::string& members) {
  return "<properties><property name='" + name + "' type='class' propertytype='" + type + "'>" + members +
         "</property></properties>";
}

TEST(TiledProperties, AnObjectOverridesItsTile) {
  const std::string tiles = tileset("<tile id='0'>" + property("solid", "true") + "</tile><tile id='1' type='wall'/>");
  EXPECT_EQ(drawn_in_project(tiles + object_layer("a", "<object gid='1' y='16'/><object gid='1' x='16' y='16'>" +
                                                           property("solid", "false") + "</object>")),
            "#../...");
  EXPECT_EQ(drawn_in_project(tiles +
                             object_layer("a", "<object gid='2' y='16'/><object gid='2' x='16' y='16' type='door'/>")),
            "#../...");
}

TEST(TiledProperties, AClassGivesDefaultsToWhatMayHaveIt) {
  const std::string tiles = tileset("<tile id='0' type='Rock'/><tile id='1' type='Rock'>" + property("solid", "false") +
                                    "</tile><tile id='2' type='Sign'/><tile id='3' type='Crate'/>");
  EXPECT_EQ(drawn_in_project(tiles + csv_layer("a", "1,2,3,4,0,0")), "#../#..");
  EXPECT_EQ(drawn_in_project(tiles + csv_layer("a", "0,0,3,0,0,0", "class='Rock'")), "..#/...");
  EXPECT_EQ(drawn_in_project(
                object_layer("a", "<object type='Rock' width='16' height='16'/><object template='open.tx' x='16'/>")),
            "#../...");
}

TEST(TiledProperties, APropertyOfAClassTypeCountsByItsMembers) {
  const std::string tiles = "<tile id='0'>" + class_property("collision", "Other", property("solid", "true")) +
                            "</tile><tile id='1'>" + class_property("collision", "Body", property("solid", "false")) +
                            "</tile><tile id='2'>" + class_property("physics", "Body", "") + "</tile>";
  EXPECT_EQ(drawn_in_project(tileset(tiles) + csv_layer("a", "1,2,3,0,0,0")), "#.#/...");
  const std::string json = R"({"width": 2, "height": 1, "tilewidth": 16, "tileheight": 16,
      "layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [1, 2]}], "tilesets": [{"firstgid": 1, "tiles": [
        {"id": 0, "properties": [{"name": "a", "type": "class", "value": {"b": {"solid": true}}}]},
        {"id": 1, "properties": [{"name": "a", "type": "class", "value": {"b": {"solid": false}, "deep": true}}]}]}]})";
  EXPECT_EQ(drawn(parsed("a.tmj", json)), "#.");
  EXPECT_EQ(drawn(parsed("a.tmj", json, {.solid = {"a.deep"}})), ".#");
}

TEST(TiledProperties, AClassThatHoldsItselfIsRefused) {
  EXPECT_THAT(failure("a.tmx", tmx(tileset("<tile id='0' type='Knot'/>")), {}, with_project),
              AllOf(StartsWith("game.tiled-project"), HasSubstr("classes within each other")));
}

}  // namespace
}  // namespace skulk::level::read_tests
