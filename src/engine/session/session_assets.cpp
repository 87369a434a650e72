#include "base/text.h"
#include "engine/session/session.h"
#include "scene/inspector.h"

namespace shadekiln::session {

std::optional<scene::Material> Session::loadMaterial(const Path& source, Diagnostics& faults) {
    std::optional<scene::Material> material;
    if (stage::isStaged(source)) {
        const std::optional<Path> project =
            sources_.project ? sources_.project
                             : import::unity::findProjectRoot(host().files, source);
        stage::InputReader reader(
            hostTrusting(source),
            {{scene().colorSpace(), project, options_.source.loading.forcesBuiltInPipeline}},
            sources_.compiler, faults);
        if (std::optional<stage::InputContent> content = reader.read(source))
            material = std::get<scene::Material>(*std::move(content));
    } else if (const auto shader = sources_.compiler.find(source.string(), faults)) {
        material = scene::newMaterial(shader);
    } else {
        const std::vector<std::string> known = sources_.compiler.shaderNames();
        const std::vector<std::string_view> names(known.begin(), known.end());
        faults.add(
            makeError("unknown-name", fmt::format("there is no shader named {}{}", source.string(),
                                                  didYouMean(source.string(), names))));
    }
    const bool isBrokenShader =
        material && material->file.empty() && material->shader->subShaders.empty();
    return isBrokenShader && faults.has(Severity::Error) ? std::nullopt : material;
}

scene::TexturePointer Session::loadTexture(const Path& file,
                                           const import::TextureSettings& settings,
                                           Diagnostics& faults) {
    if (import::isTextureAsset(file)) {
        import::UnityProjects projects(hostTrusting(file), sources_.project, sources_.compiler,
                                       faults);
        projects.overrideColorSpace(scene().colorSpace());
        return projects.projectOf(file).loadTexture(file);
    }
    const import::TextureSource source{{file}, settings};
    Result<scene::Texture> texture = std::move(
        import::importTextures(hostTrusting(file), {&source, 1}, scene().colorSpace()).front());
    return faults.check(texture) ? std::make_shared<const scene::Texture>(*std::move(texture))
                                 : nullptr;
}

void Session::assign(scene::Scene& scene, scene::MaterialId material,
                     const import::Assignment& assignment, Diagnostics& faults) {
    import::UnityProjects projects(host(), std::nullopt, sources_.compiler, faults);
    projects.overrideColorSpace(scene.colorSpace());
    const import::Overrides overrides{.properties = {assignment}};
    if (import::applyOverrides(overrides, scene, {&material, 1}, projects, nullptr, faults))
        import::applySlotOverrides(overrides, scene, {&material, 1}, host(), faults);
}

std::shared_ptr<const shaderlab::Shader> Session::reloadShader(const Path& file,
                                                               Diagnostics& faults) {
    Result<std::string> text = host().files.readText(file);
    return text ? sources_.compiler.load(file, *std::move(text), faults) : nullptr;
}

}  // namespace shadekiln::session
