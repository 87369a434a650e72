#include "script/player/world/saved_types.h"

#include "script/player/world/world.h"

namespace shadekiln::script {
namespace {

using csharp::Field;
using csharp::Type;
using csharp::TypeKind;

constexpr int64_t kFieldCost = 100;

bool hasAttribute(auto& owner, std::string_view name) {
    return findAttribute(owner.attributes(), name) != nullptr;
}

bool isSaved(World& world, Field& field) {
    if (field.isStatic || field.isConstant || field.isReadOnly) return false;
    const bool isAllSaved = field.owner->isFromLibrary && !isEntity(world, *field.owner);
    const bool isPublic = field.access == csharp::Access::Public && field.property == nullptr;
    if (!isAllSaved && !hasAttribute(field, "SerializeField") &&
        (!isPublic || hasAttribute(field, "NonSerialized")))
        return false;
    Type& type = elementOf(field.type()) ? *elementOf(field.type()) : field.type();
    return type.is(TypeKind::Bool) || isNumeric(type.kind) || type.is(TypeKind::Enum) ||
           type.is(TypeKind::String) || isEntity(world, type) || isRecord(type);
}

}  // namespace

Type* elementOf(Type& type) {
    if (type.is(TypeKind::Array)) return type.rank == 1 ? type.element : nullptr;
    return type.isNamed("System.Collections.Generic.List") ? type.arguments.front() : nullptr;
}

bool isEntity(World& world, Type& type) {
    return type.is(TypeKind::Class) && type.derivesFrom(*world.classNamed("Object"));
}

bool isRecord(Type& type) {
    if (type.is(TypeKind::Struct) && type.namespaceName == "UnityEngine") return true;
    return (type.is(TypeKind::Struct) || type.is(TypeKind::Class)) && !type.isAbstract &&
           type.contents().problem == nullptr && hasAttribute(type, "Serializable");
}

const std::vector<Field*>& savedFieldsOf(World& world, Type& type) {
    const auto [entry, isNew] = world.savedFields.try_emplace(&type);
    for (Type* owner = &type; isNew && owner != nullptr; owner = owner->base()) {
        for (Field* field : owner->fields()) {
            if (isSaved(world, *field)) entry->second.push_back(field);
        }
    }
    world.runtime.spend(kFieldCost * std::ssize(entry->second));
    return entry->second;
}

scene::ReferenceKind referenceKindOf(World& world, Type& type) {
    using enum scene::ReferenceKind;
    constexpr auto kKinds =
        std::to_array<std::pair<std::string_view, scene::ReferenceKind>>({{"Material", Material},
                                                                          {"Cubemap", Cube},
                                                                          {"Texture", Texture},
                                                                          {"Shader", Shader},
                                                                          {"Mesh", Mesh},
                                                                          {"TextAsset", Text}});
    for (Type* each = &type; each != nullptr; each = each->base()) {
        for (const auto& [name, kind] : kKinds) {
            if (each->isFromLibrary && each->name == name) return kind;
        }
    }
    return &type == world.classNamed("Object") ? Any : Part;
}

}  // namespace shadekiln::script
