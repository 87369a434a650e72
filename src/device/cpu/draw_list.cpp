#include "device/cpu/draw_list.h"

#include "device/cpu/geometry.h"
#include "device/cpu/shader.h"
#include "device/cpu/texture.h"

namespace shadekiln::cpu {
namespace {

BoundTexture bind(const device::TextureBinding& binding, Workers& workers) {
    const TexelView& view = static_cast<const Texture*>(binding.texture)->viewToSample(workers);
    return {&view, {view.width, view.height, view.layers, view.levels}, binding.sampler};
}

bool canLoseSamples(const DrawCall& call) {
    return call.pipeline->discards || call.pipeline->coverageRow ||
           (call.state->alphaToCoverage && call.pipeline->colorRows[0]);
}

void placeTests(DrawCall& call) {
    const device::DrawState& state = *call.state;
    const Tests tests{state.depthCompare, state.depthWrite, state.stencil.isActive()};
    if (call.pipeline->depthRow) {
        call.late = tests;
    } else if (canLoseSamples(call) && (tests.writesDepth || tests.usesStencil)) {
        call.late = tests;
        // The depth test can also run early, without writing. The writes that are still to come
        // only make it stricter, so what fails now would fail later too.
        if (!tests.usesStencil && tests.depthCompare != device::Compare::NotEqual)
            call.early.depthCompare = tests.depthCompare;
    } else {
        call.early = tests;
    }
}

BlendKind kindOf(const device::TargetBlend& blend) {
    if (!blend.blends()) return BlendKind::Replace;
    if (blend.alpha != blend.color) return BlendKind::Any;
    if (blend.color == kAdditiveBlend) return BlendKind::Additive;
    return blend.color == kAlphaBlend ? BlendKind::Alpha : BlendKind::Any;
}

void findColorTargets(DrawCall& call, size_t targetCount) {
    call.isOpaque = !call.late.any() && !canLoseSamples(call);
    for (size_t target = 0; target < targetCount; ++target) {
        const device::TargetBlend& blend = call.state->blend[target];
        const bool isWritten = call.pipeline->colorRows[target] && blend.writeMask != 0;
        if (isWritten) call.colorTargets |= 1U << target;
        call.blendKinds[target] = kindOf(blend);
        call.isOpaque &= isWritten && blend == device::TargetBlend{};
    }
}

DrawCall makeCall(const device::Pass& pass, const device::Draw& draw, const Pipeline& pipeline) {
    const auto& geometry = *static_cast<const Geometry*>(draw.geometry);
    const auto [x, y, width, height] = draw.viewport;
    DrawCall call{&pipeline, &draw.state, {x, y, x + width - 1, y + height - 1}};
    call.inputs = &geometry.inputs();
    call.indices = geometry.indices().subspan(draw.firstIndex, draw.indexCount);
    call.vertices = geometry.verticesOf(draw.firstIndex, draw.indexCount);
    call.uniforms = pass.uniformWords.data() + draw.firstUniformWord;
    if (pass.depth) placeTests(call);
    findColorTargets(call, pass.colors.size());
    if (call.shades()) call.varyings = call.pipeline->varyings;
    return call;
}

}  // namespace

DrawList::ShaderUse& DrawList::useOf(ShaderVersion& shader) {
    const auto [entry, isNew] = indexOfShader_.try_emplace(&shader, shaders_.size());
    if (isNew) shaders_.push_back({&shader});
    return shaders_[entry->second];
}

std::span<DrawCall> DrawList::prepare(const device::Pass& pass, Workers& workers) {
    textures_.clear();
    for (const device::TextureBinding& binding : pass.bindings)
        textures_.push_back(bind(binding, workers));

    Shader::chooseVersions(pass, versions_);
    calls_.clear();
    shaders_.clear();
    indexOfShader_.clear();
    ShaderUse* use = nullptr;
    size_t constantCount = 0;
    for (const device::Draw& draw : pass.draws) {
        ShaderVersion& version = *versions_[calls_.size()];
        DrawCall& call = calls_.emplace_back(makeCall(pass, draw, version.pipeline()));
        call.number = static_cast<uint32_t>(calls_.size() - 1);
        call.textures = textures_.data() + draw.firstBinding;
        constantCount += call.pipeline->vertex.schedule().constantCount +
                         call.pipeline->fragment.schedule().constantCount;

        // Consecutive draws usually have the same shader.
        if (!use || use->shader != &version) use = &useOf(version);
        use->shadesFragments |= call.shades();
    }

    constants_.resize(constantCount);
    uint32_t* next = constants_.data();
    for (DrawCall& call : calls_) {
        call.vertexConstants = next;
        call.fragmentConstants = next + call.pipeline->vertex.schedule().constantCount;
        next = call.fragmentConstants + call.pipeline->fragment.schedule().constantCount;
    }
    return calls_;
}

}  // namespace shadekiln::cpu
