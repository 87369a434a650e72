#include "engine/save/save.h"
#include "engine/session/session.h"

namespace shadekiln::session {

Path Session::root() const {
    const Path& input = input_->path;
    return sources_.project.value_or(input.has_parent_path() ? input.parent_path() : ".");
}

/// As `save` does for the material on a stage, which came from a .mat file or from a shader.
Result<std::vector<Path>> Session::saveMaterial(scene::MaterialId id, const Files& files,
                                                const Path& target) {
    const auto refuseCube = [](const scene::TexturePointer&) -> Result<image::Image> {
        return makeError("cannot-save", "a material that holds a render texture cannot be saved");
    };
    save::Request request{files, target, {}, root(), refuseCube};
    const scene::Material& material = scene()[id];
    stage::Input input{.path = material.file, .scene = scene(), .subject = id};
    if (material.asInFile) {
        Result<std::string> bytes = files.read(material.file);
        if (!bytes) return bytes.error();
        request.loadedBytes = *std::move(bytes);
    } else if (material.shader && material.shader->location.isInUserFile()) {
        input.path = material.shader->location.file->path;
    } else {
        return fileError(target, "cannot-save",
                         "a new material is saved only if its shader is a file of the project");
    }
    return save::save(input, std::move(request));
}

std::vector<script::FieldForm> Session::fieldsOf(const scene::Script& script) {
    return script::describeFields(script, scene(), *renderer_, sources_.compiler, host().files);
}

Status Session::runTool(const script::editor::ToolRequest& request) {
    const auto writeMaterial = [&](scene::MaterialId id, const Path& file) {
        return saveMaterial(id, host().files, file);
    };
    return script::editor::runTool(request,
                                   {hostTrusting(request.file), root(), scene(), *renderer_,
                                    sources_.compiler, camera_, pictureSize(), writeMaterial},
                                   diagnostics_);
}

}  // namespace shadekiln::session
