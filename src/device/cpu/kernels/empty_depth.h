#pragma once

#include "device/cpu/invocation.h"
#include "device/cpu/kernels/target.h"

SHADEKILN_BEGIN_KERNELS

/// Performs a comparison without reading texels, if all that it would read lie in tiles of a shadow
/// map where nothing has been drawn. Tells whether it did.
bool compareWithEmptyDepth(const Invocation& invocation, const Fetch& fetch, uint32_t vectors);

SHADEKILN_END_KERNELS
