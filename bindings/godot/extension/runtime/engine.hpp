// The functions of Godot's C interface that the extension uses.
#pragma once

#include <gdextension_interface.h>

// The type of each, after `GDExtensionInterface`, and its name.
#define SKULK_GODOT_FUNCTIONS(X)                                                                     \
  X(ClassdbConstructObject2, classdb_construct_object2)                                              \
  X(ClassdbGetMethodBind, classdb_get_method_bind)                                                   \
  X(ClassdbRegisterExtensionClass5, classdb_register_extension_class5)                               \
  X(ClassdbRegisterExtensionClassIntegerConstant, classdb_register_extension_class_integer_constant) \
  X(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method)                    \
  X(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class)                             \
  X(GetVariantFromTypeConstructor, get_variant_from_type_constructor)                                \
  X(GetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter)                                   \
  X(GetVariantToTypeConstructor, get_variant_to_type_constructor)                                    \
  X(GlobalGetSingleton, global_get_singleton)                                                        \
  X(ObjectGetInstanceBinding, object_get_instance_binding)                                           \
  X(ObjectGetInstanceFromId, object_get_instance_from_id)                                            \
  X(ObjectMethodBindPtrcall, object_method_bind_ptrcall)                                             \
  X(ObjectSetInstance, object_set_instance)                                                          \
  X(ObjectSetInstanceBinding, object_set_instance_binding)                                           \
  X(PackedByteArrayOperatorIndex, packed_byte_array_operator_index)                                  \
  X(PackedByteArrayOperatorIndexConst, packed_byte_array_operator_index_const)                       \
  X(PackedColorArrayOperatorIndex, packed_color_array_operator_index)                                \
  X(PackedFloat32ArrayOperatorIndex, packed_float32_array_operator_index)                            \
  X(PackedVector3ArrayOperatorIndex, packed_vector3_array_operator_index)                            \
  X(RefSetObject, ref_set_object)                                                                    \
  X(RegisterMainLoopCallbacks, register_main_loop_callbacks)                                         \
  X(StringNameNewWithUtf8Chars, string_name_new_with_utf8_chars)                                     \
  X(StringNewWithUtf8CharsAndLen2, string_new_with_utf8_chars_and_len2)                              \
  X(StringToUtf8Chars, string_to_utf8_chars)                                                         \
  X(VariantBooleanize, variant_booleanize)                                                           \
  X(VariantCall, variant_call)                                                                       \
  X(VariantCanConvertStrict, variant_can_convert_strict)                                             \
  X(VariantConstruct, variant_construct)                                                             \
  X(VariantDestroy, variant_destroy)                                                                 \
  X(VariantGet, variant_get)                                                                         \
  X(VariantGetObjectInstanceId, variant_get_object_instance_id)                                      \
  X(VariantGetPtrDestructor, variant_get_ptr_destructor)                                             \
  X(VariantGetType, variant_get_type)                                                                \
  X(VariantGetTypeName, variant_get_type_name)                                                       \
  X(VariantNewCopy, variant_new_copy)                                                                \
  X(VariantSet, variant_set)

namespace skulk::godot {

struct Engine {
#define SKULK_GODOT_MEMBER(type, name) GDExtensionInterface##type name = nullptr;
  SKULK_GODOT_FUNCTIONS(SKULK_GODOT_MEMBER)
#undef SKULK_GODOT_MEMBER

  GDExtensionInterfaceGetProcAddress find = nullptr;
  GDExtensionClassLibraryPtr library = nullptr;

  /// False if this Godot lacks one of the functions.
  bool connect(GDExtensionInterfaceGetProcAddress finder, GDExtensionClassLibraryPtr own) {
    find = finder;
    library = own;
    bool has_all = true;
#define SKULK_GODOT_FIND(type, name) has_all &= look_up(#name, name);
    SKULK_GODOT_FUNCTIONS(SKULK_GODOT_FIND)
#undef SKULK_GODOT_FIND
    return has_all;
  }

  template <class Function>
  bool look_up(const char* name, Function& function) const {
    function = reinterpret_cast<Function>(find(name));
    return function != nullptr;
  }
};

inline Engine engine;

}  // namespace skulk::godot
