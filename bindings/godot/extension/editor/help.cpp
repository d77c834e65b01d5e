// The built-in help of the native classes, in the XML of Godot's class reference.
#include "editor/editor.hpp"

namespace skulk::godot {
namespace {

std::string escaped(const char* text) { return Variant(text).call("xml_escape").text(); }

std::string type_attribute(const Slot& slot) {
  const std::string name = slot.type == type::any ? "Variant" : Variant::empty(slot.type).type_name();
  return " type=\"" + (*slot.class_name != 0 ? slot.class_name : name) + "\"";
}

std::string method_xml(const Method& method) {
  std::string xml = std::string("<method name=\"") + method.name + (method.is_static ? "\" qualifiers=\"static" : "") +
                    "\"><return" + type_attribute(method.result) + " />";
  int index = 0;
  for (const Slot& slot : method.parameters) {
    xml += "<param index=\"" + std::to_string(index++) + "\" name=\"" + slot.name + "\"" + type_attribute(slot) + " />";
  }
  return xml + "<description>" + escaped(method.doc) + "</description></method>";
}

std::string class_xml(const Class& described) {
  const std::string doc = escaped(described.doc);
  std::string xml = std::string("<class name=\"") + described.name + R"(" inherits="RefCounted"><brief_description>)" +
                    doc.substr(0, doc.find(". ")) + "</brief_description><description>" + doc +
                    "</description><methods>";
  for (const Method& method : described.methods) xml += method_xml(method);
  xml += "</methods><constants>";
  for (const Constant& constant : described.constants) {
    xml += std::string("<constant name=\"") + constant.name + "\" value=\"" + std::to_string(constant.number) +
           "\" enum=\"" + constant.enum_name + "\">" + escaped(constant.doc) + "</constant>";
  }
  return xml + "</constants></class>";
}

/// When the editor finds a new extension, it reads its help anew on a thread, which then leaves work for the main one.
/// If the editor ends first, as `--headless --import` does, that work runs on help that has been freed, and Godot
/// crashes (godotengine/godot#111048). Opening a page in the first frame waits for that thread.
void wait_for_help() {
  static bool has_waited = false;
  if (std::exchange(has_waited, true)) return;
  if (Variant::singleton("DisplayServer").call("get_name").text() != "headless") return;
  Variant::singleton("EditorInterface").call("get_script_editor").call("goto_help", "class_name:SkulkLibrary");
}

}  // namespace

void add_help(std::span<const Class> classes) {
  const Variant running = Variant::singleton("Engine");
  if (running.call("is_editor_hint").is_true() && running.call("get_main_loop").is_true()) {
    static constexpr GDExtensionMainLoopCallbacks callbacks{.frame_func = wait_for_help};
    engine.register_main_loop_callbacks(engine.library, &callbacks);
  }
  GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars load = nullptr;
  if (!engine.look_up("editor_help_load_xml_from_utf8_chars", load)) return;
  for (const Class& each : classes) load(class_xml(each).c_str());
}

}  // namespace skulk::godot
