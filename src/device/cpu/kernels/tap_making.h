#pragma once

#include "device/cpu/kernels/probes.h"
#include "device/cpu/kernels/taps.h"

/// The second stage of sampling; see probes.h. It hands its taps on to readTaps.
SHADEKILN_BEGIN_KERNELS

void sampleProbes(TapJob& job, const image::Sampler& sampler, const Probes& probes,
                  uint32_t vectors);

/// For ir::Op::Fetch, whose operands name texels.
void fetchTexels(const TapJob& job, const Fetch& fetch, uint32_t vectors);

SHADEKILN_END_KERNELS
