#include <algorithm>

#include "device/cpu/draw_call.h"
#include "device/cpu/kernels/entry_points.h"
#include "device/cpu/kernels/projection.h"

SHADEKILN_BEGIN_KERNELS
namespace {

void fetchAttributes(const DrawCall& draw, uint32_t firstVertex, size_t vectorCount, Row* rows) {
    const CompiledStage& stage = draw.pipeline->vertex;
    for (size_t i = 0; i < stage.function().inputs.size(); ++i) {
        const ir::Port& port = stage.function().inputs[i];
        Row& row = rows[stage.schedule().inputRows[i]];
        if (port.kind == ir::PortKind::VertexId) {
            for (size_t v = 0; v < vectorCount; ++v)
                storeRow(row, v, kLaneIndex + static_cast<int32_t>(firstVertex + v * kLanes));
            continue;
        }
        const auto [values, shared] = (*draw.inputs)[port.slot][port.component];
        for (size_t v = 0; v < vectorCount; ++v)
            storeRow(row, v, values ? load<F32>(values + firstVertex + v * kLanes) : splat(shared));
    }
}

/// Writes four rows into the same four words of each record.
SHADEKILN_INLINE void writeWords(const Row* rows, const std::array<uint32_t, 4>& numbers,
                                 size_t count, float* records, size_t stride) {
    const std::array from{&rows[numbers[0]], &rows[numbers[1]], &rows[numbers[2]],
                          &rows[numbers[3]]};
    for (size_t first = 0; first < count; first += kPartLanes) {
        const auto word = [&](int i) { return loadPart<I32Part>(*from[i], first); };
        scatterWords({word(0), word(1), word(2), word(3)},
                     [&](int lane) { return records + (first + lane) * stride; });
    }
}

void writeRecords(const DrawCall& draw, const Row* rows, size_t count, float* records) {
    for (size_t group = 0; group <= draw.varyings.size(); ++group) {
        writeWords(rows,
                   group == 0 ? draw.pipeline->positionRows : draw.varyings[group - 1].vertexRows,
                   count, records + 4 * group, draw.recordWords());
    }
}

void writeScreenPoints(const DrawCall& draw, const Row* rows, size_t count,
                       ScreenPoint* __restrict points) {
    for (size_t first = 0; first < count; first += kPartLanes) {
        const auto word = [&](int i) {
            return loadPart(rows[draw.pipeline->positionRows[i]], first);
        };
        const ClipPoint point{word(0), word(1), word(2), word(3)};
        const auto [placedX, y] = project(point, draw);
        const I32Part x = select(point.isWithinGuardBand(draw) & point.isAhead(), placedX,
                                 splat<I32Part>(ScreenPoint::kUnplaced));
        const auto firstTwo = splitQuads(shuffleQuads<0, 4, 1, 5>(x, y));
        const auto lastTwo = splitQuads(shuffleQuads<2, 6, 3, 7>(x, y));
        SHADEKILN_UNROLL
        for (size_t quad = 0; quad < firstTwo.size(); ++quad)
            store(points + first + 4 * quad, std::array{firstTwo[quad], lastTwo[quad]});
    }
}

}  // namespace

void shadeVertices(const DrawCall& draw, Range vertices, Row* rows) {
    Invocation invocation{.rows = rows,
                          .uniforms = draw.uniforms,
                          .constants = draw.vertexConstants,
                          .textures = draw.textures,
                          .sample = sampleTexture};
    draw.pipeline->vertex.countWork((vertices.end - vertices.first + kLanes - 1) / kLanes);
    for (uint32_t first = vertices.first; first < vertices.end; first += kBatchLanes) {
        const size_t count = std::min<size_t>(vertices.end - first, kBatchLanes);
        const size_t vectorCount = (count + kLanes - 1) / kLanes;
        for (size_t v = 0; v < kBatchVectors; ++v)
            invocation.active[v] = v < vectorCount ? firstLanes(count - v * kLanes) : 0;

        fetchAttributes(draw, draw.vertices.first + first, vectorCount, rows);
        draw.pipeline->vertex.run(invocation);
        writeRecords(draw, rows, count, draw.records + first * draw.recordWords());
        writeScreenPoints(draw, rows, count, draw.screenPoints + first);
    }
}

SHADEKILN_END_KERNELS
