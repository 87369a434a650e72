#pragma once

#include <functional>

#include "host/host.h"
#include "import/scene_file/overrides.h"
#include "render/pipeline/renderer.h"

/// Runs an editor script, a menu item with any wizard or window that it opens, as a person would
/// in Unity's editor.
namespace shadekiln::script::editor {

struct ToolForm;

/// What that person does.
struct ToolRequest {
    Path file;
    /// Each names a field of the script's class, or the label of a control, a panel or a dialog.
    std::vector<import::Assignment> fields;
    /// A menu item if there are several, and then buttons, in order.
    std::vector<std::string> clicks;
    /// If it is set, the person only fills in the fields, and this gets what is then shown.
    ToolForm* form = nullptr;
};

/// Writes a material of the scene as a .mat file. Returns the files that were written.
using MaterialWriter = std::function<Result<std::vector<Path>>(scene::MaterialId, const Path&)>;

/// What the editor has open.
struct Workspace {
    Host host;
    Path root;  ///< The script's paths start here, and none leads out.
    scene::Scene& scene;
    render::Renderer& renderer;
    shaderlab::Compiler& compiler;
    scene::CameraId mainCamera;
    glm::ivec2 screenSize;
    MaterialWriter writeMaterial;
};

/// The script's faults go to the diagnostics, with a note for each file that is written. Only a
/// failure of the device comes back as an error.
Status runTool(const ToolRequest& request, const Workspace& workspace, Diagnostics& diagnostics);

}  // namespace shadekiln::script::editor
