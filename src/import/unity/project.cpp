#include "import/unity/project.h"

#include <algorithm>

#include "import/unity/scenes/omissions.h"
#include "import/unity/scenes/scene_assets.h"
#include "import/unity/scenes/scene_reader.h"

namespace shadekiln::import::unity {

std::optional<Path> findProjectRoot(const Files& files, const Path& input) {
    Path start = files.absolutePath(input);
    if (!start.has_filename() || !files.isFolder(start)) start = start.parent_path();
    const auto asGiven = [&](const Path& root) {
        return input.is_relative() ? root.lexically_proximate(files.system().workingFolder())
                                   : root;
    };

    for (Path folder = start; folder.has_relative_path(); folder = folder.parent_path()) {
        if (files.isFolder(folder / "Assets") && files.isFolder(folder / "ProjectSettings")) {
            return asGiven(folder);
        }
    }
    // A package. The folder of its samples has no .meta file, since Unity hides it.
    for (Path folder = start; folder.has_relative_path(); folder = folder.parent_path()) {
        if (folder.filename() == "Samples~" && files.exists(folder.parent_path() / "package.json"))
            return asGiven(folder.parent_path());
    }
    // Part of a project: each folder within it has a .meta file, except for Assets itself.
    std::optional<Path> root;
    bool isInside = true;
    for (Path folder = start; folder.has_relative_path(); folder = folder.parent_path()) {
        isInside = isInside && files.exists(metaPathOf(folder));
        if (isInside || folder.filename() == "Assets") root = asGiven(folder.parent_path());
    }
    return root;
}

struct Project::State : Libraries {
    using Libraries::Libraries;

    bool isInScope() {
        if (settings.outOfScope) assets.diagnostics().add(*settings.outOfScope);
        return !settings.outOfScope;
    }
};

Project::Project(const Host& host, const Path& root, std::optional<scene::ColorSpace> colorSpace,
                 shaderlab::Compiler& compiler, Diagnostics& diagnostics)
    : state_(std::make_shared<State>(host, root, colorSpace, compiler, diagnostics)) {}

Project::~Project() = default;

void Project::leavePicturesUnread() {
    state_->settings.decodesPictures = false;
}

void Project::forceBuiltInPipeline() {
    state_->settings.outOfScope.reset();
}

void Project::trim() {
    readAhead({});
}

size_t Project::readAhead(std::span<const Path> materials) {
    constexpr size_t kMostMaterials = 32;
    // They keep the threads busy, and are all in memory at once.
    const size_t enoughPictures = std::min(2 * state_->assets.host().threads.count(), 8);
    state_->materials.clear();
    state_->assets.closeAll(".mat");
    size_t count = 0;
    while (count < std::min(materials.size(), kMostMaterials) &&
           state_->textures.pendingCount() < enoughPictures && state_->isInScope()) {
        state_->materials.request(materials[count++]);
    }
    state_->textures.trim();
    state_->materials.finish();
    return count;
}

scene::ColorSpace Project::colorSpace() const {
    return state_->settings.ofScenes.colorSpace;
}

std::optional<scene::Material> Project::loadMaterial(const Path& path) {
    if (!state_->isInScope()) return std::nullopt;
    const MaterialPointer asset = state_->materials.request(path);
    state_->materials.finish();
    if (!asset) return std::nullopt;
    reportUnfollowedSettings(*asset, *state_);
    return copyOfAsset(asset);
}

void Project::giveDefaultTextures(scene::Material& material) {
    const auto completed = std::make_shared<scene::Material>(std::move(material));
    state_->materials.readTextures(completed, {});
    state_->materials.finish();
    material = *completed;
}

std::optional<scene::Scene> Project::loadScene(const Path& path) {
    if (!state_->isInScope()) return std::nullopt;
    const Result<AssetFile*> file = state_->assets.open(path);
    if (file) return readScene(**file, state_);
    state_->assets.diagnostics().add(file.error());
    return std::nullopt;
}

std::shared_ptr<scene::ScriptProject> Project::scriptProject() {
    return std::make_shared<SceneAssets>(state_);
}

std::shared_ptr<const scene::Texture> Project::loadTexture(const Path& path) {
    const TextureLibrary::Request& request = state_->textures.request(path, Severity::Error);
    state_->textures.finish();
    return request.texture;
}

}  // namespace shadekiln::import::unity
