#pragma once

#include "script/player/world/entities.h"

/// Which types and fields Unity serializes.
namespace shadekiln::script {

struct World;

/// Unity's own limit on classes within each other.
constexpr int kMaxSavedDepth = 10;

/// Of an array with one dimension or of a List. Otherwise null.
csharp::Type* elementOf(csharp::Type& type);
bool isEntity(World& world, csharp::Type& type);
/// A class or a struct that is saved by its fields.
bool isRecord(csharp::Type& type);

/// Of a struct itself, or of the contents of an object.
inline csharp::Value fieldOf(csharp::Value contents, csharp::Field& field) {
    return {field.type(), contents.address() + field.offset()};
}

const std::vector<csharp::Field*>& savedFieldsOf(World& world, csharp::Type& type);
scene::ReferenceKind referenceKindOf(World& world, csharp::Type& type);

}  // namespace shadekiln::script
