#include "device/cpu/kernels/empty_depth.h"
#include "device/cpu/kernels/entry_points.h"
#include "device/cpu/kernels/tap_making.h"

SHADEKILN_BEGIN_KERNELS

void sampleTexture(const Invocation& invocation, uint32_t fetch, uint32_t vectors) {
    const Fetch& what = invocation.fetches[fetch];
    const BoundTexture& texture = invocation.textures[what.binding];
    TapJob job{texture.texels, invocation.rows, what.resultRows};
    if (what.op == ir::Op::Fetch) return fetchTexels(job, what, vectors);

    if (what.op == ir::Op::SampleCompare) {
        if (compareWithEmptyDepth(invocation, what, vectors)) return;
        const int coordinates = texture.texels->kind == ir::TextureKind::Tex2D ? 2 : 3;
        job.reference = &invocation.rows[what.operandRows[coordinates]];
    } else if (texture.texels->isSolid) {
        return readSolid(job, vectors);
    }
    job.isBilinear = texture.sampler.filter != image::Filter::Point;
    sampleProbes(job, texture.sampler, Probes(invocation, what, vectors), vectors);
}

SHADEKILN_END_KERNELS
