#pragma once

#include <span>

#include "render/pipeline/depth/shadows.h"
#include "render/pipeline/lighting/light_selection.h"

namespace shadekiln::render {

/// Draws objects as Unity's forward path does: each with its own choice of lights, pass by pass.
class ForwardPath {
public:
    ForwardPath(const CameraContext& context, Shadows& shadows, Canvas& canvas);

    void draw(std::span<const DrawItem> items);

private:
    void draw(const DrawItem& item);
    void drawBase(const DrawItem& item, MaterialPass& pass);
    void drawAdded(const DrawItem& item, MaterialPass& pass);
    void drawUnlit(const DrawItem& item, MaterialPass& pass);
    void grab(const std::string& textureName);

    /// Sets one light's uniforms, and returns its keywords.
    Features setLight(const DrawItem& item, WeightedLight light);

    const CameraContext& context_;
    const Frame& frame_;
    Shadows& shadows_;
    Canvas& canvas_;
    Features targetFeatures_;
    LightSelection lights_;
};

}  // namespace shadekiln::render
