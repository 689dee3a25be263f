/* The part of Godot's GDExtension interface that the bridge uses. */
#pragma once

#include "gdextension_interface.h" /* Dumped from the engine at build time. */

/* X(name, type without its prefix) */
#define ENGINE_FUNCTIONS(X) \
    X(callable_custom_create2, CallableCustomCreate2) \
    X(callable_custom_get_userdata, CallableCustomGetUserData) \
    X(classdb_construct_object2, ClassdbConstructObject2) \
    X(classdb_get_method_bind, ClassdbGetMethodBind) \
    X(classdb_register_extension_class5, ClassdbRegisterExtensionClass5) \
    X(classdb_unregister_extension_class, ClassdbUnregisterExtensionClass) \
    X(get_variant_from_type_constructor, GetVariantFromTypeConstructor) \
    X(get_variant_to_type_constructor, GetVariantToTypeConstructor) \
    X(global_get_singleton, GlobalGetSingleton) \
    X(mem_alloc2, MemAlloc2) \
    X(mem_free2, MemFree2) \
    X(object_get_class_name, ObjectGetClassName) \
    X(object_get_instance_from_id, ObjectGetInstanceFromId) \
    X(object_get_instance_id, ObjectGetInstanceId) \
    X(object_method_bind_call, ObjectMethodBindCall) \
    X(object_set_instance, ObjectSetInstance) \
    X(object_set_script_instance, ObjectSetScriptInstance) \
    X(packed_byte_array_operator_index, PackedByteArrayOperatorIndex) \
    X(packed_byte_array_operator_index_const, PackedByteArrayOperatorIndexConst) \
    X(placeholder_script_instance_create, PlaceHolderScriptInstanceCreate) \
    X(placeholder_script_instance_update, PlaceHolderScriptInstanceUpdate) \
    X(print_error, PrintError) \
    X(print_script_error, PrintScriptError) \
    X(print_warning, PrintWarning) \
    X(ref_set_object, RefSetObject) \
    X(script_instance_create3, ScriptInstanceCreate3) \
    X(string_name_new_with_utf8_chars, StringNameNewWithUtf8Chars) \
    X(string_new_with_utf8_chars, StringNewWithUtf8Chars) \
    X(string_new_with_utf8_chars_and_len2, StringNewWithUtf8CharsAndLen2) \
    X(string_operator_index_const, StringOperatorIndexConst) \
    X(string_to_utf32_chars, StringToUtf32Chars) \
    X(string_to_wide_chars, StringToWideChars) \
    X(variant_call, VariantCall) \
    X(variant_call_static, VariantCallStatic) \
    X(variant_can_convert_strict, VariantCanConvertStrict) \
    X(variant_construct, VariantConstruct) \
    X(variant_destroy, VariantDestroy) \
    X(variant_evaluate, VariantEvaluate) \
    X(variant_get, VariantGet) \
    X(variant_get_constant_value, VariantGetConstantValue) \
    X(variant_get_indexed, VariantGetIndexed) \
    X(variant_get_object_instance_id, VariantGetObjectInstanceId) \
    X(variant_get_ptr_destructor, VariantGetPtrDestructor) \
    X(variant_get_ptr_internal_getter, GetVariantGetInternalPtrFunc) \
    X(variant_get_type, VariantGetType) \
    X(variant_new_copy, VariantNewCopy) \
    X(variant_set, VariantSet) \
    X(variant_set_indexed, VariantSetIndexed)

#define KIND(name) GDEXTENSION_VARIANT_TYPE_##name
#define KINDS KIND(VARIANT_MAX)

/* All zeroes is a valid nil Variant, and a valid empty String or StringName. */
typedef struct {
    uint64_t opaque[3];
} Variant;
typedef void *String;
typedef void *StringName;

typedef struct {
#define X(name, type) GDExtensionInterface##type name;
    ENGINE_FUNCTIONS(X)
#undef X
    GDExtensionClassLibraryPtr library;
    /* By kind: make a Variant from a bare value, the reverse, and destroy a bare value. */
    GDExtensionVariantFromTypeConstructorFunc pack[KINDS];
    GDExtensionTypeFromVariantConstructorFunc unpack[KINDS];
    GDExtensionPtrDestructor destroy[KINDS];
} EngineApi;

extern EngineApi gd;

static inline StringName string_name(const char *text) {
    StringName name;
    gd.string_name_new_with_utf8_chars(&name, text);
    return name;
}

static inline void drop_name(StringName name) { gd.destroy[KIND(STRING_NAME)](&name); }
static inline void drop_string(String string) { gd.destroy[KIND(STRING)](&string); }
static inline void *allocate(size_t size) { return gd.mem_alloc2(size, 0); }
static inline void deallocate(void *memory) { gd.mem_free2(memory, 0); }
