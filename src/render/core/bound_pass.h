#pragma once

#include <bitset>
#include <memory>
#include <optional>
#include <vector>

#include "render/core/draw_inputs.h"
#include "render/core/features.h"
#include "render/core/material_values.h"
#include "render/core/render_textures.h"

namespace shadekiln::render {

/// What a pass needs to find the device's texture for each name in its shader.
struct TextureContext {
    Resources& resources;
    RenderTextures& renderTextures;
    EngineTextureNames& engineNames;
    scene::ColorSpace colorSpace;

    SampledTexture sample(const scene::TexturePointer& texture) const;
};

/// A compiled pass together with a material's values. Names are looked up once, here, so that a
/// draw only copies what the engine supplies.
class BoundPass {
public:
    BoundPass(const std::shared_ptr<const ir::Program>& program, const device::DrawState& state,
              const MaterialValues& values, const TextureContext& context, Features features);

    bool uses(Builtin builtin) const { return used_[static_cast<size_t>(builtin)]; }
    /// Whether the vertex stage reads only the positions of a mesh.
    bool readsOnlyPositions() const { return readsOnlyPositions_; }

    /// Appends the uniforms and textures of one draw to the pass. The draw that it returns still
    /// lacks its geometry and viewport.
    device::Draw bind(const DrawInputs& inputs, device::Pass& pass) const;

private:
    struct TextureRef {
        /// If the engine has set this texture for the draw, it is used in place of the material's.
        std::optional<EngineTexture> engine;
        scene::TextureSlot slot;
        bool isNamed = false;  ///< The material or the scene has a slot of this name.
    };
    struct BoundTexture {
        TextureRef texture;
        std::optional<TextureRef> samplerOwner;
        std::optional<image::Sampler> inlineSampler;
        image::Shape shape = image::Shape::Tex2D;
        bool comparison = false;
    };
    /// Floats that are copied from BuiltinValues.
    struct Copy {
        uint32_t word = 0;
        uint32_t source = 0;
        uint32_t count = 0;
    };
    /// A `_TexelSize` or `_HDR`, which follows whichever texture is bound.
    struct TextureFact {
        const ir::Uniform* uniform = nullptr;
        TextureRef texture;
        bool isTexelSize = false;
    };
    /// An instanced property that has a value for each instance.
    struct InstanceValues {
        const ir::Uniform* uniform = nullptr;
        scene::Numbers all;
    };
    struct Lookup;

    void addUniform(const ir::Uniform& uniform, const Lookup& lookup);
    void addBuiltin(const ir::Uniform& uniform, Builtin builtin);
    void addTexture(const ir::Binding& binding, const Lookup& lookup);
    SampledTexture resolve(const TextureRef& reference, const DrawInputs& inputs) const;
    device::TextureBinding resolve(const BoundTexture& bound, const DrawInputs& inputs) const;

    TextureContext context_;
    const device::Shader* shader_;
    device::DrawState state_;
    bool readsOnlyPositions_;
    bool readsTime_ = false;
    std::vector<uint32_t> words_;
    std::vector<Copy> copies_;
    std::vector<TextureFact> facts_;
    std::vector<InstanceValues> instanceValues_;
    std::vector<BoundTexture> textures_;
    std::bitset<static_cast<size_t>(Builtin::Count)> used_;
};

}  // namespace shadekiln::render
