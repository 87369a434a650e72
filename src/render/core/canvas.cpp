#include "render/core/canvas.h"

#include "render/core/observer.h"

namespace shadekiln::render {
namespace {

void applyOverrides(const StateOverrides& overrides, device::DrawState& state) {
    state.cull = overrides.cull.value_or(state.cull);
    state.depthCompare = overrides.depthCompare.value_or(state.depthCompare);
    state.stencil = overrides.stencil.value_or(state.stencil);
    state.blend[0].writeMask = overrides.writeMask.value_or(state.blend[0].writeMask);
    state.slopeBias += overrides.addedSlopeBias;
    if (overrides.blend) state.blend[0].color = state.blend[0].alpha = *overrides.blend;
}

}  // namespace

Placement Placement::of(const Mat4& objectToWorld, std::optional<scene::NodeId> node) {
    const float volume = glm::determinant(Mat3(objectToWorld));
    // Unity gives a flattened object a zero inverse.
    return {objectToWorld, volume != 0 ? glm::inverse(objectToWorld) : Mat4(0), volume < 0, node};
}

Canvas::Canvas(device::Device& device, DrawInputs inputs,
               std::optional<device::ColorAttachment> color,
               std::optional<device::DepthAttachment> depth)
    : device_(device), inputs_(std::move(inputs)), pass_{.depth = depth} {
    if (color) pass_.colors.push_back(*color);
    viewport_ = {0, 0, info().width, info().height};
}

const device::TextureInfo& Canvas::info() const {
    return (pass_.colors.empty() ? pass_.depth->surface : pass_.colors[0].surface).texture->info();
}

void Canvas::setView(const View& view) {
    frontIsClockwise_ = view.flipped == view.invertsCulling;
    setViewMatrices(inputs_.values, view.worldToView(), view.projection());
}

void Canvas::place(const Placement& placement) {
    mirrored_ = placement.mirrored;
    inputs_.object = placement.node;
    inputs_.instance = placement.instance;
    inputs_.values.set(Builtin::ObjectToWorld, placement.objectToWorld);
    inputs_.values.set(Builtin::WorldToObject, placement.worldToObject);
    inputs_.values.set(Builtin::WorldTransformParams, Vec4(0, 0, 0, mirrored_ ? -1 : 1));
}

void Canvas::draw(const BoundPass* pass, const MeshPart& part) {
    if (pass == nullptr) return;
    device::Draw draw = pass->bind(inputs_, pass_);
    draw.geometry = part.geometry;
    draw.firstIndex = part.range.firstIndex;
    draw.indexCount = part.range.indexCount;
    draw.viewport = viewport_;
    draw.state.frontIsClockwise = frontIsClockwise_ != mirrored_;
    applyOverrides(overrides_, draw.state);
    if (inputs_.observer) inputs_.observer->beforeDraw({pass_, draw, *pass, inputs_});
    pass_.draws.push_back(draw);
    if (inputs_.listener) inputs_.listener->afterDraw({pass_, draw, *pass, inputs_}, *this);
}

void Canvas::submitAndGoOn(std::optional<device::Surface> resolve) {
    device::Pass rest{.colors = pass_.colors, .depth = pass_.depth};
    for (device::ColorAttachment& color : pass_.colors) color.keep = true;
    if (hasColor()) pass_.colors[0].resolve = resolve;
    if (pass_.depth) pass_.depth->keep = true;
    finish();

    for (device::ColorAttachment& color : rest.colors) color.clear.reset();
    if (rest.depth) rest.depth->clear.reset();
    pass_ = std::move(rest);
}

void Canvas::flush() {
    if (!pass_.draws.empty()) submitAndGoOn(std::nullopt);
}

void Canvas::clear(std::optional<Vec4> color, std::optional<float> depth) {
    flush();
    for (device::ColorAttachment& each : pass_.colors) each.clear = color ? color : each.clear;
    if (pass_.depth && depth) pass_.depth->clear = depth;
}

void Canvas::grab(device::Surface copy) {
    if (!hasColor()) return;
    const bool multisampled = info().samples > 1;
    submitAndGoOn(multisampled ? std::optional(copy) : std::nullopt);
    if (!multisampled) device_.copy(pass_.colors[0].surface, copy);
}

void Canvas::finish() {
    if (inputs_.observer) inputs_.observer->beforeSubmit(pass_);
    device_.submit(pass_);
}

}  // namespace shadekiln::render
