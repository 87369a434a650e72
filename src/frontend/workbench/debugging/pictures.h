#pragma once

#include "engine/debug/results.h"

/// Opaque 8-bit pictures for the page to show in place of the frame.
namespace shadekiln::workbench {

/// With no curve, and with NaNs in magenta. If it `isStretched`, its range is that of the colours.
image::Image shownPainting(const debug::Painting& painting, bool isStretched);

/// A preview, in which the floats of a linear scene are on the sRGB curve as its picture is.
image::Image targetPreview(const image::Image& target, scene::ColorSpace space, int size);

/// In the middle of a picture of that size, as large as it fits, and with sharp texels.
image::Image fittedInto(const image::Image& preview, glm::ivec2 size);

}  // namespace shadekiln::workbench
