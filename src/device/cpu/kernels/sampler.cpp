#include "compiler/ir/op_info.h"
#include "device/cpu/kernels/entry_points.h"
#include "device/cpu/kernels/shadow_bounds.h"
#include "device/cpu/kernels/tap_making.h"

SHADEKILN_BEGIN_KERNELS
namespace {

void filter(TapJob& job, const Invocation& invocation, const Fetch& fetch, uint32_t vectors) {
    const image::Sampler& sampler = invocation.textures[fetch.binding].sampler;
    job.isBilinear = sampler.filter != image::Filter::Point;
    sampleProbes(job, sampler, Probes(invocation, fetch, vectors), vectors);
}

void compare(const Invocation& invocation, std::span<const Fetch> fetches, uint32_t vectors) {
    vectors = compareWithBounds(invocation, fetches, vectors);
    if (vectors == 0) return;
    const TexelView* texels = invocation.textures[fetches[0].binding].texels;
    for (const Fetch& fetch : fetches) {
        TapJob job{texels, invocation.rows, fetch.resultRows,
                   &invocation.rows[fetch.operandRows[ir::coordinateCount(texels->kind)]]};
        filter(job, invocation, fetch, vectors);
    }
}

}  // namespace

void sampleTexture(const Invocation& invocation, uint32_t fetch, uint32_t vectors) {
    const Fetch& what = invocation.fetches[fetch];
    if (what.op == ir::Op::SampleCompare) return compare(invocation, {&what, what.group}, vectors);

    TapJob job{invocation.textures[what.binding].texels, invocation.rows, what.resultRows};
    if (what.op == ir::Op::Fetch)
        fetchTexels(job, what, vectors);
    else if (job.texels->isSolid)
        readSolid(job, vectors);
    else
        filter(job, invocation, what, vectors);
}

SHADEKILN_END_KERNELS
