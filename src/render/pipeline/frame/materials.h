#pragma once

#include <list>
#include <map>
#include <memory>
#include <unordered_map>
#include <vector>

#include "compiler/shaderlab/compiler.h"
#include "render/core/bound_pass.h"
#include "render/core/features.h"

namespace shadekiln::render {

class PreparedMaterial;

/// One pass of a material, with the variants that have been drawn so far.
class MaterialPass {
public:
    MaterialPass(const shaderlab::Pass& pass, PreparedMaterial& material,
                 const shaderlab::Shader* replacement)
        : pass_(&pass), material_(&material), replacement_(replacement) {}

    const shaderlab::Pass& source() const { return *pass_; }

private:
    friend class Materials;

    const shaderlab::Pass* pass_;
    PreparedMaterial* material_;
    const shaderlab::Shader* replacement_;
    std::vector<std::pair<Features, const BoundPass*>> variants_;
};

/// A material with the subshader that draws it.
struct Technique {
    int queue = 0;
    /// The camera's path if the subshader has passes for it, else the forward one.
    scene::RenderingPath path = scene::RenderingPath::Forward;
    std::vector<MaterialPass> passes;
    /// The ShadowCaster passes, which may come from a later subshader or a Fallback.
    std::vector<MaterialPass> casters;
    shaderlab::Tags tags;
    bool hasForwardPasses = false;
    bool hasAddPass = false;
    /// If false, the casters are still used for the camera's depth texture.
    bool castsShadows = false;
    bool instancing = false;
};

/// What a BoundPass was made of.
struct PassOrigin {
    const scene::Material* material = nullptr;
    const shaderlab::Shader* replacement = nullptr;
    const shaderlab::Pass* pass = nullptr;
    Features features;
    shaderlab::Variant variant;
    std::shared_ptr<const ir::Program> program;
};

/// The subshaders and bound passes of one material. They are dropped when the material changes.
class PreparedMaterial {
public:
    explicit PreparedMaterial(std::shared_ptr<const scene::Material> source)
        : source_(std::move(source)) {}

    const scene::Material& source() const { return *source_; }

private:
    friend class Materials;
    using Replaced =
        std::tuple<scene::RenderingPath, std::shared_ptr<const shaderlab::Shader>, size_t>;

    std::shared_ptr<const scene::Material> source_;
    std::map<scene::RenderingPath, Technique> techniques_;
    std::map<Replaced, Technique> replaced_;  ///< By the replacement's subshader.
    std::list<BoundPass> bound_;
    std::set<std::string, std::less<>> globalsRead_;
};

/// Chooses the subshaders of a scene's materials, and compiles and binds their variants on demand.
class Materials {
public:
    Materials(const scene::Scene& scene, shaderlab::Compiler& compiler,
              const TextureContext& textures, Diagnostics& diagnostics)
        : scene_(scene), compiler_(compiler), textures_(textures), diagnostics_(diagnostics) {}

    /// Drops the prepared materials that have changed since that revision, and keeps the others.
    /// A script can change a material while a camera draws it, so what is dropped lasts until
    /// `trim`.
    void follow(scene::Revision since);
    /// No camera may be drawing.
    void trim();

    /// A material that is null or gone is magenta.
    PreparedMaterial& of(scene::MaterialId id);
    /// The same with the values of a property block, which may be null.
    PreparedMaterial& of(scene::MaterialId id,
                         const std::shared_ptr<const scene::ShaderValues>& block);
    /// A material, without values, on one of the shaders that the renderer itself uses.
    PreparedMaterial& internal(std::string_view shaderName);
    /// The same on a shader that the scene gives.
    PreparedMaterial& plain(const std::shared_ptr<const shaderlab::Shader>& shader);
    /// A copy of a material without the keywords that start with `prefix`.
    PreparedMaterial& withoutKeywords(scene::MaterialId id, std::string_view prefix);

    /// A material whose shader is broken is magenta.
    Technique& technique(PreparedMaterial& material,
                         scene::RenderingPath path = scene::RenderingPath::Forward);
    /// Null if the replacement does not draw this material.
    Technique* technique(PreparedMaterial& material, scene::RenderingPath path,
                         const scene::Replacement& replacement);

    /// A variant that fails to compile is reported, and is magenta. Null if even that fails, and
    /// for a pass that has no program or no such variant.
    const BoundPass* bind(MaterialPass& pass, Features features);

    const PassOrigin& originOf(const BoundPass& bound) const { return origins_.at(&bound); }
    /// As it is now, where a frame may hold an earlier copy.
    const scene::Scene& scene() const { return scene_; }
    shaderlab::Compiler& compiler() const { return compiler_; }
    Diagnostics& diagnostics() const { return diagnostics_; }

private:
    void followGlobals();
    void dropAll();
    void drop(std::unique_ptr<PreparedMaterial>& material);
    shaderlab::Variant variantOf(const shaderlab::Pass& pass, const scene::Material& material,
                                 Features features) const;
    bool draws(const shaderlab::SubShader& subShader, const scene::Material& material,
               scene::RenderingPath path) const;
    std::optional<size_t> chooseSubShader(const shaderlab::Shader& shader,
                                          const scene::Material& material,
                                          scene::RenderingPath path);
    void explainMissingPath(const shaderlab::SubShader& subShader, const scene::Material& material);
    Technique makeTechnique(PreparedMaterial& prepared, const shaderlab::Shader& shader,
                            size_t subShader, scene::RenderingPath path, bool replaced) const;
    void compileBasePasses(const MaterialPass& first, Features features);
    const BoundPass* compile(const MaterialPass& pass, Features features);
    const BoundPass* magentaFor(const MaterialPass& pass, Features features);

    const scene::Scene& scene_;
    shaderlab::Compiler& compiler_;
    TextureContext textures_;
    Diagnostics& diagnostics_;
    // The scene-wide keywords with which the materials were prepared.
    shaderlab::Keywords sceneKeywords_;
    std::optional<int> maximumLod_;
    scene::ShaderValues globals_;

    std::vector<std::unique_ptr<PreparedMaterial>> ofScene_;  ///< By the index of the id.
    using OwnKey = std::variant<std::string, const shaderlab::Shader*, scene::MaterialId>;
    std::map<OwnKey, std::unique_ptr<PreparedMaterial>> own_;  ///< Those that the renderer makes.
    struct WithBlock {
        std::weak_ptr<const scene::ShaderValues> block;
        std::unique_ptr<PreparedMaterial> material;
    };
    std::map<std::pair<scene::MaterialId, const scene::ShaderValues*>, WithBlock> withBlocks_;
    std::vector<std::unique_ptr<PreparedMaterial>> dropped_;
    std::unordered_map<const BoundPass*, PassOrigin> origins_;
};

}  // namespace shadekiln::render
