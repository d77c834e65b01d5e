#include "runtime/classes.hpp"

#include <deque>

namespace skulk::godot {
namespace {

constexpr std::uint32_t usual_property_usage = 6;
constexpr std::uint32_t nil_is_variant = 1U << 17U;

void finish_construction(GDExtensionObjectPtr object) {
  static const MethodBind notification("Object", "notification", 4023243586);
  const std::int64_t postinitialize = 0;
  const bool reversed = false;
  notification(object, nullptr, &postinitialize, &reversed);
}

GDExtensionObjectPtr create_instance(void* user, GDExtensionBool is_to_finish) {
  static constexpr GDExtensionInstanceBindingCallbacks no_callbacks{};
  const Class& made = *static_cast<const Class*>(user);
  const GDExtensionObjectPtr object = engine.classdb_construct_object2(Name("RefCounted").raw());
  auto* instance = new Instance{made.name};
  engine.object_set_instance(object, Name(made.name).raw(), instance);
  engine.object_set_instance_binding(object, engine.library, instance, &no_callbacks);
  if (is_to_finish != 0) finish_construction(object);
  return object;
}

Instance* instance_behind(GDExtensionObjectPtr object) {
  return object != nullptr ? static_cast<Instance*>(engine.object_get_instance_binding(object, engine.library, nullptr))
                           : nullptr;
}

Variant run(const Method& method, void* self, std::span<const Variant> arguments) {
  if (method.can_fail) last_error().set(0, "");
  try {
    Call call{static_cast<Instance*>(self), arguments};
    return method.run(call);
  } catch (const Refusal& refusal) {
    last_error().set(refusal.code, refusal.message);
  } catch (const std::bad_alloc&) {
    last_error().set(SKULK_ERROR_LIMIT, "out of memory");
  }
  return Variant::empty(method.result.type);
}

/// How Godot calls a method when it does not know the types ahead.
void call_with_variants(void* user, void* self, const GDExtensionConstVariantPtr* given, GDExtensionInt count,
                        GDExtensionVariantPtr result, GDExtensionCallError* error) {
  const Method& method = *static_cast<const Method*>(user);
  const auto wanted = static_cast<std::int32_t>(method.parameters.size());
  *error = {count > wanted ? GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS : GDEXTENSION_CALL_OK, 0, wanted};
  std::vector<Variant> arguments;
  for (std::int32_t i = 0; i < wanted && error->error == GDEXTENSION_CALL_OK; ++i) {
    const Slot& slot = method.parameters[i];
    if (i >= count && slot.fallback == nullptr) {
      error->error = GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS;
      break;
    }
    arguments.push_back(i < count ? Variant::copy_of(given[i]) : slot.fallback());
    if (!arguments.back().convert_to(slot.type)) *error = {GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, i, slot.type};
  }
  if (error->error == GDEXTENSION_CALL_OK) engine.variant_new_copy(result, run(method, self, arguments).raw());
}

/// How typed GDScript calls it. `result` already holds a value of its type.
void call_with_pointers(void* user, void* self, const GDExtensionConstTypePtr* given, GDExtensionTypePtr result) {
  const Method& method = *static_cast<const Method*>(user);
  std::vector<Variant> arguments;
  arguments.reserve(method.parameters.size());
  for (const Slot& slot : method.parameters) {
    const GDExtensionConstTypePtr next = given[arguments.size()];
    if (next == nullptr) {
      arguments.emplace_back();
    } else {
      arguments.push_back(slot.type == type::any ? Variant::copy_of(next) : Variant::of(slot.type, next));
    }
  }
  const Variant value = run(method, self, arguments);
  const Type wanted = method.result.type;
  if (result == nullptr) return;
  if (wanted == type::any) {
    engine.variant_destroy(result);
    engine.variant_new_copy(result, value.raw());
  } else if (wanted == type::object) {
    if (value.is_true()) engine.ref_set_object(result, value.as<GDExtensionObjectPtr>());
  } else {
    if (const GDExtensionPtrDestructor destroy = engine.variant_get_ptr_destructor(wanted)) destroy(result);
    engine.get_variant_to_type_constructor(wanted)(result, value.raw());
  }
}

void add_method(const Name& owner, const Method& method) {
  std::deque<Name> names;
  const Variant no_hint("");
  const auto property = [&](const Slot& slot) {
    return GDExtensionPropertyInfo{slot.type,
                                   names.emplace_back(slot.name).raw(),
                                   names.emplace_back(slot.class_name).raw(),
                                   0,
                                   no_hint.inside(),
                                   usual_property_usage | (slot.type == type::any ? nil_is_variant : 0)};
  };
  std::vector<GDExtensionPropertyInfo> parameters;
  std::deque<Variant> defaults;
  std::vector<GDExtensionVariantPtr> default_pointers;
  for (const Slot& slot : method.parameters) {
    parameters.push_back(property(slot));
    if (slot.fallback != nullptr) default_pointers.push_back(defaults.emplace_back(slot.fallback()).raw());
  }
  std::vector metadata(parameters.size(), GDEXTENSION_METHOD_ARGUMENT_METADATA_NONE);
  GDExtensionPropertyInfo result = property(method.result);
  const GDExtensionClassMethodInfo info{
      .name = names.emplace_back(method.name).raw(),
      .method_userdata = const_cast<Method*>(&method),
      .call_func = call_with_variants,
      .ptrcall_func = call_with_pointers,
      .method_flags =
          GDEXTENSION_METHOD_FLAG_NORMAL | (method.is_static ? std::uint32_t{GDEXTENSION_METHOD_FLAG_STATIC} : 0U),
      .has_return_value = 1,
      .return_value_info = &result,
      .argument_count = static_cast<std::uint32_t>(parameters.size()),
      .arguments_info = parameters.data(),
      .arguments_metadata = metadata.data(),
      .default_argument_count = static_cast<std::uint32_t>(default_pointers.size()),
      .default_arguments = default_pointers.data()};
  engine.classdb_register_extension_class_method(engine.library, owner.raw(), &info);
}

}  // namespace

LastError& last_error() {
  thread_local LastError error;
  return error;
}

void add_class(const Class& added) {
  const Name name(added.name);
  const GDExtensionClassCreationInfo5 info{
      .is_exposed = 1,
      .create_instance_func = create_instance,
      .free_instance_func = [](void* /*user*/, void* instance) { delete static_cast<Instance*>(instance); },
      .class_userdata = const_cast<Class*>(&added)};
  engine.classdb_register_extension_class5(engine.library, name.raw(), Name("RefCounted").raw(), &info);
  for (const Method& method : added.methods) add_method(name, method);
  for (const Constant& constant : added.constants) {
    engine.classdb_register_extension_class_integer_constant(engine.library, name.raw(), Name(constant.enum_name).raw(),
                                                             Name(constant.name).raw(), constant.number, 0);
  }
}

void remove_class(const Class& removed) {
  engine.classdb_unregister_extension_class(engine.library, Name(removed.name).raw());
}

Variant make_object(const char* class_name, std::shared_ptr<void> handle, bool is_read_only) {
  const GDExtensionObjectPtr object = engine.classdb_construct_object2(Name(class_name).raw());
  finish_construction(object);
  Instance& instance = *instance_behind(object);
  instance.handle = std::move(handle);
  instance.is_read_only = is_read_only;
  return Variant::of(type::object, &object);
}

const Instance& instance_of(const Variant& object, const char* class_name) {
  const Instance* instance = instance_behind(engine.object_get_instance_from_id(object.object_id()));
  if (instance == nullptr || instance->class_name != class_name) refuse(std::string("a ") + class_name + " is needed");
  return *instance;
}

}  // namespace skulk::godot
