#pragma once

#include "scene/texture.h"

namespace shadekiln::workbench {

/// An opaque 8-bit picture of at most `size` a side. Depths are stretched to show their range, with
/// near as white. Floats are clamped.
image::Image previewOf(const image::Image& picture, int size);

/// The same for a texture that has texels.
image::Image previewOf(const scene::Texture& texture, int size);

}  // namespace shadekiln::workbench
