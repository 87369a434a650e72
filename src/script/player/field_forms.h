#pragma once

#include "compiler/shaderlab/compiler.h"
#include "render/pipeline/renderer.h"

namespace shadekiln::csharp {
class Object;
class Value;
}  // namespace shadekiln::csharp

namespace shadekiln::script {

struct World;

/// A saved field of a script, or a part of one, as Unity's inspector shows it.
struct FieldForm {
    enum class Kind : uint8_t {
        Switch,
        Integer,
        Number,
        Text,
        Enum,
        Color,
        Vector,  ///< Also a rotation, by its Euler angles.
        Layers,
        Reference,
        List,
        Record,
    };

    std::string name;
    Kind kind = Kind::Number;
    std::vector<double> numbers;  ///< For Layers, the mask.
    std::string text;             ///< Also the member of an enum.
    std::vector<std::string> options;
    std::optional<Vec2> range;
    std::vector<std::string> headers;
    /// What a reference can lead to. Where it does lead is not looked up.
    scene::ReferenceKind refersTo = scene::ReferenceKind::Any;
    bool needsRenderTexture = false;
    std::vector<FieldForm> parts;    ///< A record's members, or a list's items.
    std::vector<FieldForm> newItem;  ///< A list has one.
};

/// The saved fields of an object, as they are now.
std::vector<FieldForm> describeMembers(World& world, csharp::Object& object);
/// The same for one variable. None if Unity would not show it.
std::optional<FieldForm> describeValue(World& world, csharp::Value variable);

/// Runs the script's constructor apart from the scene, and reads its saved values.
std::vector<FieldForm> describeFields(const scene::Script& script, scene::Scene scene,
                                      render::Renderer& renderer, shaderlab::Compiler& compiler,
                                      const Files& files);

}  // namespace shadekiln::script
