#pragma once

#include "compiler/shaderlab/compiler.h"
#include "import/scene_file/document.h"

/// A stage is a scene file in library/stages, in which a lone shader or material is shown.
namespace shadekiln::stage {

enum class StageKind : uint8_t { Studio, Empty, Thumbnail, SkyThumbnail };
inline constexpr std::array<std::string_view, 4> kStageNames{"studio", "empty", "thumbnail",
                                                             "sky-thumbnail"};

/// What is put on a stage.
struct Subject {
    scene::Material material;
    std::shared_ptr<const scene::Mesh> mesh;  ///< If null, the stage chooses.
    /// If set, the material is an image effect on it, and on no stage.
    scene::TexturePointer picture;
};

/// The text of the scene file that the subject is put into.
std::string_view stageText(StageKind kind, const Subject& subject);

/// Adds the subject to the scene of that file, as a mesh, as the sky or as an image effect, and
/// aims the camera at it.
Result<scene::MaterialId> addSubject(scene::Scene& scene, StageKind kind, Subject subject,
                                     shaderlab::Compiler& compiler, Diagnostics& diagnostics);

/// Fills the empty texture slots of the studio's subject, unless it is an image effect. A note says
/// which. A cube slot gets the studio as seen from its middle.
Status giveSamples(scene::Scene& scene, scene::MaterialId subject, Diagnostics& diagnostics);

}  // namespace shadekiln::stage
