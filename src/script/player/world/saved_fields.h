#pragma once

#include <map>

#include "script/player/world/entities.h"

/// The fields that Unity serializes, by the rules of its manual, "Script serialization".
namespace shadekiln::script {

struct World;

/// Unity leaves none of them null that holds a string, a list or a serializable class.
void fillNullFields(World& world, csharp::Object& object);

void readFields(World& world, csharp::Object& object, const scene::SavedValue& saved);
/// The same without the references, so that nothing is imported.
void readPlainFields(World& world, csharp::Object& object, const scene::SavedValue& saved);
/// Reads one variable of any type that can be saved.
void readValue(World& world, csharp::Value variable, const scene::SavedValue& saved);
/// The same for an asset that was found by its name, and so may be of any kind. Null unless it is
/// of the type.
Entity* readResource(World& world, csharp::Type& type, const scene::SavedValue& saved);

/// Copies them deeply, between objects of one class. A reference to an original among the `copies`
/// becomes one to its copy.
void copyFields(World& world, csharp::Object& from, csharp::Object& to,
                const std::map<const Entity*, Entity*>& copies);

}  // namespace shadekiln::script
