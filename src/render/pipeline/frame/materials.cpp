#include "render/pipeline/frame/materials.h"

#include <algorithm>

#include "base/parallel.h"
#include "base/text.h"
#include "compiler/shaderlab/unknown_light_mode.h"
#include "render/core/pass_state.h"
#include "scene/inspector.h"

namespace shadekiln::render {
namespace {

using scene::RenderingPath;
using shaderlab::LightMode;

constexpr std::string_view kErrorShader = "Hidden/InternalErrorShader";
constexpr std::string_view kDeferredErrorShader = "Hidden/Kiln/DeferredError";

bool hasPass(const shaderlab::SubShader& subShader, LightMode mode) {
    return std::ranges::find(subShader.passes, mode, &shaderlab::Pass::lightMode) !=
           subShader.passes.end();
}

/// The path in which a kind of pass gives an object its colour.
std::optional<RenderingPath> pathOf(LightMode mode) {
    switch (mode) {
        case LightMode::Always:
        case LightMode::ForwardBase:
        case LightMode::ForwardAdd:
        case LightMode::Vertex: return RenderingPath::Forward;
        case LightMode::PrepassFinal: return RenderingPath::Prepass;
        case LightMode::Deferred: return RenderingPath::Deferred;
        default: return std::nullopt;
    }
}

std::optional<size_t> findReplacement(const scene::Replacement& replacement,
                                      const Technique& original) {
    const std::string key = toLower(replacement.tag);
    const auto wanted = original.tags.find(key);
    if (wanted == original.tags.end()) return std::nullopt;
    for (size_t i = 0; i < replacement.shader->subShaders.size(); ++i) {
        const shaderlab::Tags& tags = replacement.shader->subShaders[i].tags;
        const auto offered = tags.find(key);
        if (offered != tags.end() && equalsIgnoringCase(offered->second, wanted->second)) return i;
    }
    return std::nullopt;
}

shaderlab::Keywords keywordsOf(const scene::Scene& scene) {
    shaderlab::Keywords keywords = scene.globals().keywords;
    switch (scene.settings().fog.mode) {
        case scene::FogMode::Linear: keywords.emplace("FOG_LINEAR"); break;
        case scene::FogMode::Exponential: keywords.emplace("FOG_EXP"); break;
        case scene::FogMode::ExponentialSquared: keywords.emplace("FOG_EXP2"); break;
        case scene::FogMode::Off: break;
    }
    return keywords;
}

std::vector<std::string> namesThatDiffer(const scene::ShaderValues& a,
                                         const scene::ShaderValues& b) {
    std::vector<std::string> names;
    for (const auto& [name, value] : a) {
        if (!b.contains(name) || b.at(name) != value) names.push_back(name);
    }
    for (const auto& [name, value] : b) {
        if (!a.contains(name)) names.push_back(name);
    }
    return names;
}

std::unique_ptr<PreparedMaterial> prepare(scene::Material material) {
    return std::make_unique<PreparedMaterial>(
        std::make_shared<const scene::Material>(std::move(material)));
}

}  // namespace

void Materials::follow(scene::Revision since) {
    if (std::max(scene_.settingsRevision(), scene_.globalsRevision()) > since) followGlobals();
    const scene::Table<scene::Material>& table = scene_.materials();
    if (table.revision() <= since) return;
    for (std::unique_ptr<PreparedMaterial>& material : ofScene_) {
        if (material && table.find(material->source().id) != &material->source()) drop(material);
    }
    const auto hasChanged = [&](scene::MaterialId id) {
        return !table.find(id) || table.revisionOf(id) > since;
    };
    for (auto& [key, copy] : own_) {
        const auto* id = std::get_if<scene::MaterialId>(&key);
        if (id != nullptr && hasChanged(*id)) drop(copy);
    }
    for (auto& [key, copy] : withBlocks_) {
        if (hasChanged(key.first)) drop(copy.material);
    }
}

void Materials::trim() {
    for (auto& [key, copy] : withBlocks_) {
        if (copy.block.expired()) drop(copy.material);
    }
    std::erase_if(withBlocks_, [](const auto& entry) { return !entry.second.material; });
    for (const std::unique_ptr<PreparedMaterial>& material : std::exchange(dropped_, {})) {
        for (const BoundPass& bound : material->bound_) origins_.erase(&bound);
    }
}

void Materials::followGlobals() {
    const std::vector<std::string> changed = namesThatDiffer(globals_, scene_.globals().values);
    globals_ = scene_.globals().values;
    for (const std::string& name : changed) {
        if (findBuiltin(name, false))
            diagnostics_.warning({}, "built-in-global",
                                 "the global {} has no effect, because the engine sets it", name);
    }
    const auto isOutdated = [&](const std::unique_ptr<PreparedMaterial>& material) {
        return material && std::ranges::any_of(changed, [&](const std::string& name) {
                   return material->globalsRead_.contains(name);
               });
    };
    // A broken material borrows its magenta pass from one of the renderer's own materials, so all
    // are dropped together.
    if (sceneKeywords_ != keywordsOf(scene_) || maximumLod_ != scene_.settings().maximumLod ||
        std::ranges::any_of(own_, [&](const auto& entry) { return isOutdated(entry.second); })) {
        return dropAll();
    }
    for (std::unique_ptr<PreparedMaterial>& material : ofScene_) {
        if (isOutdated(material)) drop(material);
    }
    for (auto& [key, copy] : withBlocks_) {
        if (isOutdated(copy.material)) drop(copy.material);
    }
}

void Materials::dropAll() {
    for (std::unique_ptr<PreparedMaterial>& material : ofScene_) drop(material);
    for (auto& [key, material] : own_) drop(material);
    for (auto& [key, copy] : withBlocks_) drop(copy.material);
    sceneKeywords_ = keywordsOf(scene_);
    maximumLod_ = scene_.settings().maximumLod;
}

void Materials::drop(std::unique_ptr<PreparedMaterial>& material) {
    if (material) dropped_.push_back(std::move(material));
}

PreparedMaterial& Materials::of(scene::MaterialId id) {
    if (!scene_.find(id)) return internal(kErrorShader);
    if (id.index >= ofScene_.size()) ofScene_.resize(scene_.materials().indexLimit());
    std::unique_ptr<PreparedMaterial>& known = ofScene_[id.index];
    if (!known) known = std::make_unique<PreparedMaterial>(scene_.materials().share(id));
    return *known;
}

PreparedMaterial& Materials::of(scene::MaterialId id,
                                const std::shared_ptr<const scene::ShaderValues>& block) {
    if (!block || !scene_.find(id)) return of(id);
    WithBlock& known = withBlocks_[{id, block.get()}];
    // A block that is gone may have had this one's address.
    if (known.block.expired()) drop(known.material);
    if (known.material) return *known.material;
    scene::Material copy = scene_[id];
    for (auto [name, value] : *block) {
        if (auto* slot = std::get_if<scene::TextureSlot>(&value)) {
            const scene::TextureSlot own = scene::slotOf(copy.properties, name);
            *slot = {slot->texture, own.tiling, own.offset};
        }
        copy.uniforms[name] = std::move(value);
    }
    known = {block, prepare(std::move(copy))};
    return *known.material;
}

PreparedMaterial& Materials::internal(std::string_view shaderName) {
    const std::string name(shaderName);
    std::unique_ptr<PreparedMaterial>& known = own_[name];
    if (!known) known = prepare({name, compiler_.find(name, diagnostics_)});
    return *known;
}

PreparedMaterial& Materials::plain(const std::shared_ptr<const shaderlab::Shader>& shader) {
    std::unique_ptr<PreparedMaterial>& known = own_[shader.get()];
    if (!known) known = prepare({.shader = shader});
    return *known;
}

PreparedMaterial& Materials::withoutKeywords(scene::MaterialId id, std::string_view prefix) {
    std::unique_ptr<PreparedMaterial>& known = own_[id];
    if (known) return *known;
    scene::Material copy = scene_[id];
    std::erase_if(copy.keywords, [&](const std::string& name) { return name.starts_with(prefix); });
    known = prepare(std::move(copy));
    return *known;
}

Technique& Materials::technique(PreparedMaterial& material, RenderingPath path) {
    const shaderlab::Shader* shader = material.source().shader.get();
    const bool isBroken = shader == nullptr || shader->subShaders.empty();
    if (isBroken && &material != &internal(kErrorShader))
        return technique(internal(kErrorShader), path);
    const auto [entry, isNew] = material.techniques_.try_emplace(path);
    if (isNew && !isBroken) {
        if (const auto subShader = chooseSubShader(*shader, material.source(), path))
            entry->second = makeTechnique(material, *shader, *subShader, path, false);
    }
    return entry->second;
}

Technique* Materials::technique(PreparedMaterial& material, RenderingPath path,
                                const scene::Replacement& replacement) {
    const bool isMissing = !material.source().id;
    if (isMissing || !replacement.shader || replacement.shader->subShaders.empty())
        return &technique(internal(kErrorShader));
    const Technique& original = technique(material, path);
    const auto subShader = replacement.tag.empty()
                               ? chooseSubShader(*replacement.shader, material.source(), path)
                               : findReplacement(replacement, original);
    if (!subShader) return nullptr;

    const auto [entry, isNew] =
        material.replaced_.try_emplace({path, replacement.shader, *subShader});
    if (isNew) entry->second = makeTechnique(material, *replacement.shader, *subShader, path, true);
    return &entry->second;
}

shaderlab::Variant Materials::variantOf(const shaderlab::Pass& pass,
                                        const scene::Material& material, Features features) const {
    shaderlab::Keywords enabled = sceneKeywords_;
    enabled.insert(material.keywords.begin(), material.keywords.end());
    features.addKeywordsTo(enabled);
    return {shaderlab::selectVariant(*pass.program, enabled),
            scene_.colorSpace() == scene::ColorSpace::Gamma};
}

bool Materials::draws(const shaderlab::SubShader& subShader, const scene::Material& material,
                      RenderingPath path) const {
    return std::ranges::any_of(subShader.passes, [&](const shaderlab::Pass& pass) {
        return pathOf(pass.lightMode) == path &&
               (!pass.program || compiler_.exists(*pass.program, variantOf(pass, material, {})));
    });
}

/// The first subshader within the LOD limit that the camera can draw, else the first within it.
std::optional<size_t> Materials::chooseSubShader(const shaderlab::Shader& shader,
                                                 const scene::Material& material,
                                                 RenderingPath path) {
    std::optional<size_t> firstAllowed;
    std::optional<size_t> drawn;
    for (size_t i = 0; i < shader.subShaders.size() && !drawn; ++i) {
        const shaderlab::SubShader& candidate = shader.subShaders[i];
        if (scene_.settings().maximumLod && candidate.lod > *scene_.settings().maximumLod) continue;
        if (!firstAllowed) firstAllowed = i;
        if (draws(candidate, material, path) || draws(candidate, material, RenderingPath::Forward))
            drawn = i;
    }
    const bool isOwn =
        drawn && shader.subShaders[*drawn].passes.front().location.file == shader.location.file;
    if (firstAllowed != drawn && !isOwn)
        explainMissingPath(shader.subShaders[*firstAllowed], material);
    return drawn ? drawn : firstAllowed;
}

void Materials::explainMissingPath(const shaderlab::SubShader& subShader,
                                   const scene::Material& material) {
    const bool deferred = draws(subShader, material, RenderingPath::Deferred);
    if (!deferred && !draws(subShader, material, RenderingPath::Prepass)) {
        return shaderlab::explainUnknownLightMode(subShader, diagnostics_);
    }
    diagnostics_.warning(subShader.passes.front().location, "no-forward-pass",
                         "this subshader has no forward pass, so it takes a perspective camera "
                         "with renderingPath: {} to draw it",
                         deferred ? "deferred" : "prepass");
}

Technique Materials::makeTechnique(PreparedMaterial& prepared, const shaderlab::Shader& shader,
                                   size_t subShader, RenderingPath path, bool replaced) const {
    const scene::Material& material = prepared.source();
    const shaderlab::SubShader& chosen = shader.subShaders[subShader];
    const shaderlab::Shader* replacement = replaced ? &shader : nullptr;
    Technique technique{.queue = replaced ? chosen.queue : material.queue.value_or(chosen.queue),
                        .tags = material.tags,
                        .hasAddPass = hasPass(chosen, LightMode::ForwardAdd),
                        .instancing = material.instancing};
    if (path != RenderingPath::Forward && draws(chosen, material, path)) technique.path = path;
    technique.tags.insert(chosen.tags.begin(), chosen.tags.end());
    technique.hasForwardPasses = technique.hasAddPass || hasPass(chosen, LightMode::ForwardBase);
    for (const shaderlab::Pass& pass : chosen.passes) {
        technique.passes.emplace_back(pass, prepared, replacement);
    }
    for (size_t i = subShader; i < shader.subShaders.size() && technique.casters.empty(); ++i) {
        for (const shaderlab::Pass& pass : shader.subShaders[i].passes) {
            if (pass.lightMode == LightMode::ShadowCaster && pass.program) {
                technique.casters.emplace_back(pass, prepared, replacement);
            }
        }
    }
    const auto refusal = technique.tags.find("forcenoshadowcasting");
    technique.castsShadows =
        !technique.casters.empty() &&
        (refusal == technique.tags.end() || !equalsIgnoringCase(refusal->second, "True"));
    return technique;
}

const BoundPass* Materials::bind(MaterialPass& pass, Features features) {
    for (const auto& [known, bound] : pass.variants_) {
        if (known == features) return bound;
    }
    const BoundPass* bound = compile(pass, features);
    pass.variants_.emplace_back(features, bound);
    return bound;
}

/// An object draws all its base passes with the same features, so the first has the others compiled
/// on all threads. Their faults are reported when they are drawn.
void Materials::compileBasePasses(const MaterialPass& first, Features features) {
    const auto forward = first.material_->techniques_.find(RenderingPath::Forward);
    if (forward == first.material_->techniques_.end()) return;
    std::vector<const shaderlab::Pass*> passes;
    for (const MaterialPass& pass : forward->second.passes) {
        if (pass.source().lightMode == LightMode::ForwardBase && pass.source().program)
            passes.push_back(&pass.source());
    }
    if (passes.size() < 2 || passes.front() != &first.source()) return;
    parallelFor(passes.size(), [&](size_t i) {
        Diagnostics later;
        compiler_.compile(*passes[i]->program,
                          variantOf(*passes[i], first.material_->source(), features), later);
    });
}

const BoundPass* Materials::compile(const MaterialPass& pass, Features features) {
    if (!pass.source().program) return nullptr;
    const shaderlab::Program& source = *pass.source().program;
    PreparedMaterial& material = *pass.material_;
    const shaderlab::Variant variant = variantOf(pass.source(), material.source(), features);
    if (!compiler_.exists(source, variant)) return nullptr;
    if (pass.source().lightMode == LightMode::ForwardBase) compileBasePasses(pass, features);
    const auto program = compiler_.compile(source, variant, diagnostics_);
    if (!program) return magentaFor(pass, features);

    const MaterialValues values(material.source(), pass.replacement_, scene_,
                                &material.globalsRead_);
    const BoundPass* bound = &material.bound_.emplace_back(
        program, toDrawState(pass.source().state, values), values, textures_, features);
    origins_[bound] = {&material.source(), pass.replacement_, pass.pass_,
                       features,           variant,           program};
    return bound;
}

const BoundPass* Materials::magentaFor(const MaterialPass& pass, Features features) {
    const bool deferred = pass.source().lightMode == LightMode::Deferred;
    PreparedMaterial& error = internal(deferred ? kDeferredErrorShader : kErrorShader);
    if (pass.material_ == &error) return nullptr;
    std::vector<MaterialPass>& passes =
        technique(error, deferred ? RenderingPath::Deferred : RenderingPath::Forward).passes;
    return passes.empty() ? nullptr : bind(passes.front(), features);
}

}  // namespace shadekiln::render
