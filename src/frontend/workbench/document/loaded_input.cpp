#include "frontend/workbench/document/loaded_input.h"

#include "base/text.h"
#include "base/text_encoding.h"
#include "frontend/workbench/document/invalidation.h"
#include "frontend/workbench/document/stray_values.h"
#include "host/memory_file_system.h"

namespace shadekiln::workbench {
namespace {

/// The compiler keeps each version of a shader, and a new load lets go of them.
constexpr int kMostSwaps = 200;

bool hasErrorIn(const std::vector<Diagnostic>& messages, const std::string& file) {
    return std::ranges::any_of(messages, [&](const Diagnostic& message) {
        return message.severity == Severity::Error && message.file == file;
    });
}

bool hasPassFrom(const shaderlab::Shader& shader, const SourceFile* file) {
    return std::ranges::any_of(shader.subShaders, [&](const shaderlab::SubShader& subShader) {
        return std::ranges::any_of(subShader.passes, [&](const shaderlab::Pass& pass) {
            return pass.location.file == file;
        });
    });
}

}  // namespace

bool hasNewErrors(const std::vector<Diagnostic>& before, const std::vector<Diagnostic>& after) {
    return std::ranges::any_of(after, [&](const Diagnostic& message) {
        return message.severity == Severity::Error && !hasErrorIn(before, message.file);
    });
}

LoadedInput::LoadedInput(session::DrawOptions options, const Source& source,
                         std::shared_ptr<device::Device> device)
    : options_(std::move(options)), values_(source.values), device_(std::move(device)) {
    options_.source.input = source.input;
    options_.source.loading = source.loading;
    options_.baking = render::Baking::Automatic;
    options_.showsLints = true;
}

bool LoadedInput::loadWith(const Files& files) {
    session::DrawOptions options = options_;
    options.source.host.files = files;
    session_.reset();
    diagnostics_ = {};
    return session_.emplace(options, diagnostics_, device_).load(input());
}

bool LoadedInput::load() {
    const Files& files = options_.source.host.files;
    if (stage::inputKindOf(input()) == stage::InputKind::SceneFile) {
        if (Result<std::string> bytes = files.read(input(), kMaxSourceBytes))
            textAsLoaded_ = sceneText_ = *std::move(bytes);
    }
    if (!loadWith(files) && !loadWithoutStrayValues()) return false;
    authored_ = session_->scene();
    if (const std::optional<scene::Scene>& base = session_->document().base) {
        inheritedNodes_ = import::BaseNames<scene::Node>(*base);
        inheritedMaterials_ = import::BaseNames<scene::Material>(*base);
    }
    for (const auto& [target, value] : values_) {
        if (const Status set = assign(session_->subject(), target, value); !set)
            strayWarnings_.push_back(
                asStrayWarning(makeError(set.error().code, set.error().message)));
    }
    return true;
}

bool LoadedInput::loadWithoutStrayValues() {
    const StrayValues strays(input().string(), sceneText_.substr(byteOrderMarkSize(sceneText_)));
    save::YamlText yaml(input(), sceneText_);
    std::vector<Diagnostic> warnings;
    for (const Diagnostic& message : diagnostics_.all()) {
        const std::optional<import::YamlPath> stray = strays.blamedBy(message);
        if (!stray && message.severity == Severity::Error && message.file == input()) return false;
        if (!stray) continue;
        yaml.erase(*stray);
        strayValues_.push_back(*stray);
        warnings.push_back(asStrayWarning(message));
    }
    const Result<std::string> text = yaml.finish();
    if (warnings.empty() || !text) return false;

    const Files& files = options_.source.host.files;
    const Files mended = files.withSystem(std::make_shared<MemoryFileSystem>(files.sharedSystem()));
    textAsLoaded_ = *text;
    strayWarnings_ = std::move(warnings);
    return mended.write(input(), *text) && loadWith(mended);
}

std::vector<Diagnostic> LoadedInput::messages() const {
    // The fields of a script are read when it starts, and it goes on without those that it lacks.
    const StrayValues strays(input().string(),
                             textAsLoaded_.substr(byteOrderMarkSize(textAsLoaded_)));
    const bool hasPlayed = session_ && session_->hasPlayedScripts();
    std::vector<Diagnostic> all = strayWarnings_;
    for (const Diagnostic& message : diagnostics_.all()) {
        // These name options of the command, and the inspector shows what they say.
        if (isAmong(message.code.name(), "sample-textures image-effect")) continue;
        all.push_back(hasPlayed && strays.blamedBy(message) ? asStrayWarning(message) : message);
    }
    return all;
}

std::vector<import::YamlPath> LoadedInput::strayValues() const {
    const StrayValues strays(input().string(),
                             textAsLoaded_.substr(byteOrderMarkSize(textAsLoaded_)));
    std::vector<import::YamlPath> all = strayValues_;
    for (const Diagnostic& message : diagnostics_.all()) {
        if (auto stray = strays.blamedBy(message)) all.push_back(*std::move(stray));
    }
    return all;
}

const save::YamlText& LoadedInput::sceneYaml() {
    if (!sceneYaml_) sceneYaml_.emplace(input(), sceneText_);
    return *sceneYaml_;
}

const std::vector<script::FieldForm>& LoadedInput::fieldsOf(scene::ScriptId script) {
    if (!fields_.contains(script)) fields_[script] = session_->fieldsOf(authored_[script]);
    return fields_[script];
}

Status LoadedInput::change(const std::function<Status(scene::Scene&)>& edit) {
    if (const Status changed = edit(authored_); !changed) return changed;
    std::ignore = edit(session_->scene());
    return {};
}

Status LoadedInput::assign(scene::MaterialId material, const Source::Target& target,
                           const std::string& value) {
    const auto& [property, part] = target;
    const import::Assignment assignment = part.empty() ? import::Assignment{property, value}
                                                       : import::Assignment{part, value, property};
    const bool isShared = !session_->hasPlayedScripts();
    return change([&](scene::Scene& scene) -> Status {
        if (!scene.find(material)) return makeError("unknown-name", "the material is gone");
        // A picture is imported once for both.
        if (isShared && &scene != &authored_) return scene.set(authored_[material]);
        Diagnostics faults;
        session_->assign(scene, material, assignment, faults);
        return faults.hasErrors() ? Status(faults.all().front()) : Status();
    });
}

void LoadedInput::seek(double time) {
    constexpr double kMostStepsAfterLoad = 120;
    double step = options_.clock.frameDuration;
    if (session_->hasScriptsToRun()) {
        if (!playedTime_) step = std::max(step, time / kMostStepsAfterLoad);
        if (playedTime_ && time > *playedTime_) step = time - *playedTime_;
        playedTime_ = time;
    }
    session_->scene().seek({time, step});
}

/// The shader of a file, if it can be swapped: only materials use it, and no other shader takes
/// passes from it.
LoadedInput::ShaderPointer LoadedInput::swappableShader(const Path& file) const {
    const scene::Scene& scene = session_->scene();
    std::set<ShaderPointer> shaders;
    for (const scene::Material& material : scene.materials()) shaders.insert(material.shader);
    shaders.erase(nullptr);
    const Files& files = session_->host().files;
    const auto own = std::ranges::find_if(shaders, [&](const ShaderPointer& shader) {
        return shader->location.isInUserFile() &&
               files.realPath(shader->location.file->path) == file;
    });
    if (own == shaders.end() || session_->scriptsHold(**own)) return nullptr;
    const ShaderPointer shader = std::move(shaders.extract(own).value());
    const SourceFile* source = shader->location.file;
    shaders.insert(scene.settings().deferredShading);
    for (const scene::Camera& camera : scene.cameras()) {
        if (camera.replacement) shaders.insert(camera.replacement->shader);
    }
    const bool isBorrowed = std::ranges::any_of(
        shaders, [&](const ShaderPointer& other) { return other && hasPassFrom(*other, source); });
    return isBorrowed || hasErrorIn(diagnostics_.all(), source->path) ? nullptr : shader;
}

void LoadedInput::replaceShader(const ShaderPointer& old, const ShaderPointer& replacement) {
    std::ignore = change([&](scene::Scene& scene) -> Status {
        std::vector<scene::MaterialId> users;
        for (const scene::Material& material : scene.materials()) {
            if (material.shader == old) users.push_back(material.id);
        }
        // The two have the same properties, so no material can be refused.
        for (const scene::MaterialId id : users)
            std::ignore = scene.set(id, &scene::Material::shader, replacement);
        return {};
    });
}

LoadedInput::Swap LoadedInput::swapShaders(const std::set<Path>& changed,
                                           const std::function<bool()>& draw) {
    if (++swapCount_ > kMostSwaps) return {};
    std::vector<std::pair<ShaderPointer, ShaderPointer>> pairs;
    std::set<std::string> paths;
    Diagnostics found;
    for (const Path& file : changed) {
        const ShaderPointer old = swappableShader(file);
        if (!old) return {};
        const std::string& path = *paths.insert(old->location.file->path).first;
        pairs.emplace_back(old, session_->reloadShader(path, found));
        if (!pairs.back().second) return {};
        if (found.has(Severity::Error)) return {true, found.all()};
        if (!differOnlyInCode(*old, *pairs.back().second)) return {};
    }

    const Diagnostics before = std::exchange(diagnostics_, {});
    for (const Diagnostic& message : before.all()) {
        if (!paths.contains(message.file)) diagnostics_.add(message);
    }
    diagnostics_.add(found);
    for (const auto& [old, fresh] : pairs) replaceShader(old, fresh);
    if (draw() && !hasNewErrors(before.all(), diagnostics_.all())) return {true};
    for (const auto& [old, fresh] : pairs) replaceShader(fresh, old);
    std::vector<Diagnostic> rejection = messages();
    diagnostics_ = before;
    return {true, std::move(rejection)};
}

}  // namespace shadekiln::workbench
