// Collects what is wrong with a scene.
#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "author/scene/diagnostic.hpp"
#include "author/scene/symbol_collector.hpp"
#include "author/scene/tree.hpp"
#include "author/scene/words.hpp"

namespace skulk::scene {

/// The same message at the same place is kept once, however often a brain is used or a kind extended.
class Report {
 public:
  Report(Document& document, SymbolCollector& symbols) : document_(document), symbols_(symbols) {}

  /// An empty report on the same files, for compiling something whose errors may be ignored.
  Report trial() const { return {document_, symbols_}; }

  Document& document() const { return document_; }
  SymbolCollector& symbols() const { return symbols_; }
  brain::Source source(const Node& node) const { return document_.source(node.place); }

  void error(Place place, std::string message, std::string_view suggestion = {});
  void warning(Place place, std::string message, std::string_view suggestion = {});
  /// Reports an unknown name. Suggests and returns the most similar candidate, or else lists all if they are few.
  std::string_view unknown(Place place, std::string message, std::string_view name, const Words& candidates,
                           Severity severity = Severity::error);

  /// Counts work that aliases, `use` and `extends` can multiply. False, with an error, once there has been too much.
  bool spend(Place place, std::size_t terms);
  /// Gives a test's variant of the scene a new budget of work. There is also a total for the whole file.
  void reset_budget() { spent_ = 0; }
  bool exhausted() const { return exhausted_; }
  static constexpr std::size_t cost_of_node = 8;

  /// Rises with every error, also one that is not kept.
  std::size_t errors() const { return errors_; }
  void keep_warnings(bool keep) { keep_warnings_ = keep; }
  std::vector<Diagnostic> sorted() const;

 private:
  void add(Severity severity, Place place, std::string message, std::string_view suggestion);

  Document& document_;
  SymbolCollector& symbols_;
  std::vector<std::pair<Place, Diagnostic>> found_;
  std::set<std::tuple<std::uint32_t, std::uint32_t, std::string>> seen_;
  std::size_t errors_ = 0;
  std::size_t kept_errors_ = 0;
  std::size_t spent_ = 0;
  std::size_t spent_in_all_ = 0;
  bool exhausted_ = false;
  bool keep_warnings_ = true;
};

}  // namespace skulk::scene
