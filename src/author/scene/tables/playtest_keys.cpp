#include "author/scene/playtest.hpp"
#include "author/scene/tables/keys.hpp"

namespace skulk::scene::tables {
namespace {

constexpr Key acceptance_keys[] = {
    Key{"finding", Shape::keyword, "The kind of finding."}.also(finding_words).needed(),
    Key{"reason", Shape::text, "Why it is no fault. Reports show it."}.needed(),
    Key{"actor", Shape::name, "Only of this actor or kind."}.naming({SymbolType::actor, SymbolType::kind}),
    Key{"behind", Shape::name, "Of `stuck`: only when this actor, or one of this kind, stands in the way."}.naming(
        {SymbolType::actor, SymbolType::kind}),
    Key{"in", Shape::name, "Only in this state, action, named node or spawner."}.naming(
        {SymbolType::state, SymbolType::action, SymbolType::node, SymbolType::spawner}),
    Key{"near", Shape::point, "Only near this place."},
    Key{"radius", Shape::number, "How near."}.in("m").otherwise("3"),
};
constexpr Table acceptance{"accept", "an accepted finding", acceptance_keys};

constexpr Key playtest_keys[] = {
    Key{"seconds", Shape::number, "How long each run lasts."}.in("s").otherwise("60").from(1, 86400),
    Key{"team", Shape::name, "The team whose actors the bots play."}.naming({SymbolType::team}).otherwise("players"),
    Key{"bots", Shape::names,
        "What the bots do, of `explore`, `charge`, `hide`, `circle`, `doorway`, `corner` and `press`. Without it, all. "
        "With `[]`, the players keep to their own brains."},
    Key{"script", Shape::list, "What the game does in every run, and when."}.of(host_call),
    Key{"rules", Shape::list, "What must `always` hold, or `never` happen, whatever the players do."}.of(expectation),
    Key{"accept", Shape::list, "Findings that are meant to be so."}.of(acceptance),
};

}  // namespace

constinit const Table playtest{"playtest", "`playtest`", playtest_keys};

}  // namespace skulk::scene::tables
