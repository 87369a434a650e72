#include <algorithm>
#include <optional>
#include <utility>

#include "device/cpu/kernels/entry_points.h"
#include "device/cpu/kernels/hidden_samples.h"
#include "device/cpu/kernels/pixel_queue.h"
#include "device/cpu/kernels/rasterizer.h"
#include "device/cpu/kernels/tile_transfer.h"

SHADEKILN_BEGIN_KERNELS
namespace {

/// Rasterises the triangles of a tile and defers their shading, so that what a later opaque draw
/// covers is never shaded. Only a draw with late tests is shaded at once.
class TileRenderer {
public:
    TileRenderer(const Tile& tile, FragmentList& list, Row* rows)
        : queue_(tile, list.planes.data(), rows), tile_(tile), list_(list) {
        list.planeCount = list.fragmentCount = 0;
    }

    void add(std::span<const Triangle* const> triangles, const DrawCall* draws) {
        const auto prefetchFor = [&](size_t i) {
            SHADEKILN_UNROLL
            for (const float* record : triangles[i]->corners) __builtin_prefetch(record);
            const DrawCall& draw = draws[triangles[i]->draw];
            __builtin_prefetch(&draw);
            __builtin_prefetch(&draw.early);
        };
        constexpr size_t kLead = size_t{2} * kLanes;
        for (size_t i = 0; i < std::min(kLead, triangles.size()); ++i) prefetchFor(i);
        for (size_t i = 0; i < triangles.size(); ++i) {
            if (i + kLead < triangles.size()) prefetchFor(i + kLead);
            const DrawCall* draw = &draws[triangles[i]->draw];
            if (draw != draw_) switchTo(draw);
            triangles_[triangleCount_++] = triangles[i];
            if (triangleCount_ == kLanes) rasterizeTriangles();
        }
    }

    void finish() {
        switchTo(nullptr);
        shadeWaiting();
    }

private:
    static constexpr size_t kMaxWaitingDraws = 256;

    struct WaitingDraw {
        const DrawCall* draw;
        uint32_t first;
        uint32_t end;
    };

    void switchTo(const DrawCall* draw) {
        if (triangleCount_ > 0) rasterizeTriangles();
        queue_.finish();
        if (draw && draw->late.any()) shadeWaiting();
        draw_ = draw;
        if (draw) __builtin_prefetch(draw->state);
    }

    void rasterizeTriangles() {
        std::fill(triangles_.begin() + triangleCount_, triangles_.end(), triangles_[0]);
        const uint32_t first = list_.fragmentCount;
        rasterize(tile_, *draw_, triangles_, triangleCount_, list_);
        triangleCount_ = 0;
        if (list_.fragmentCount == first) return;

        if (draw_->late.any()) {
            queue_.add(*draw_, fragmentsOf({draw_, first, list_.fragmentCount}));
            list_.fragmentCount = first;
        } else if (waitingCount_ > 0 && waiting_[waitingCount_ - 1].draw == draw_) {
            waiting_[waitingCount_ - 1].end = list_.fragmentCount;
        } else {
            waiting_[waitingCount_++] = {draw_, first, list_.fragmentCount};
            __builtin_prefetch(draw_->fragmentConstants);
        }
        if (!list_.hasRoomForVector() || waitingCount_ == kMaxWaitingDraws) shadeWaiting();
    }

    std::span<Fragment> fragmentsOf(const WaitingDraw& waiting) const {
        return std::span(list_.fragments).subspan(waiting.first, waiting.end - waiting.first);
    }

    void removeHidden() {
        HiddenSamples hidden;
        for (size_t i = waitingCount_; i-- > 0;) {
            WaitingDraw& waiting = waiting_[i];
            waiting.first =
                waiting.end - hidden.removeFrom(fragmentsOf(waiting), waiting.draw->isOpaque);
        }
    }

    void shadeWaiting() {
        queue_.finish();
        const std::span waiting(waiting_.data(), waitingCount_);
        if (std::ranges::any_of(waiting, &DrawCall::isOpaque, &WaitingDraw::draw)) removeHidden();
        for (const WaitingDraw& one : waiting) {
            queue_.add(*one.draw, fragmentsOf(one));
            queue_.finish();
        }
        waitingCount_ = list_.planeCount = list_.fragmentCount = 0;
    }

    PixelQueue queue_;
    const Tile& tile_;
    FragmentList& list_;
    const DrawCall* draw_ = nullptr;
    TriangleVector triangles_{};
    int triangleCount_ = 0;
    std::array<WaitingDraw, kMaxWaitingDraws> waiting_;
    size_t waitingCount_ = 0;
};

bool touches(const BinRow& binRow, int column) {
    return binRow.firstColumn <= column && column <= binRow.lastColumn;
}

/// Whether a tile without triangles still needs work. Most tiles of a shadow map are empty in every
/// frame, and already hold the clear value.
bool changesUndrawnTile(const Attachment& attachment, int number) {
    if (attachment.holdsClear) return attachment.holdsClear[number] == 0;
    return (attachment.clear && attachment.tiles != nullptr) || attachment.resolve;
}

void drawTriangles(const TileJob& job, const Tile& tile, Workspace& workspace) {
    workspace.fragments.reserve(sizeof(FragmentList));
    TileRenderer renderer(tile, *workspace.fragments.as<FragmentList>(), workspace.rows.as<Row>());
    // Triangles are picked many at a time, so that they come from memory all at once.
    constexpr size_t kPicks = 512;
    std::array<const Triangle*, kPicks + kLanes> picked;
    size_t count = 0;
    for (const BinRow& binRow : job.binRows) {
        if (!touches(binRow, job.column)) continue;
        for (uint32_t first = 0; first < binRow.count; first += kLanes) {
            const I32 entries = load<I32>(binRow.entries + first);
            const I32 isElsewhere = keepWide((entries & 0xFF) > job.column) |
                                    keepWide((entries >> 8 & 0xFF) < job.column);
            for (const int lane :
                 SetBits(~toBits(isElsewhere) & firstLanes(binRow.count - first))) {
                picked[count] = &binRow.triangles[binRow.entries[first + lane].triangle];
                __builtin_prefetch(picked[count++]);
            }
            if (count >= kPicks) renderer.add({picked.data(), std::exchange(count, 0)}, job.draws);
        }
    }
    renderer.add({picked.data(), count}, job.draws);
    renderer.finish();
}

}  // namespace

void drawTile(const TileJob& job, Workspace& workspace) {
    const Framebuffer& framebuffer = *job.framebuffer;
    const int left = job.column * kTileSize;
    const int top = job.row * kTileSize;
    Tile tile{{left, top, std::min(left + kTileSize, framebuffer.width) - 1,
               std::min(top + kTileSize, framebuffer.height) - 1},
              framebuffer.samples};
    const bool hasTriangles = std::ranges::any_of(
        job.binRows, [&](const BinRow& binRow) { return touches(binRow, job.column); });

    const int number = job.row * tilesAcross(framebuffer.width) + job.column;
    const auto forEachAttachment = [&](auto body) {
        const auto visit = [&](const Attachment& attachment, TileBuffer& buffer, Buffer& scratch) {
            if (hasTriangles || changesUndrawnTile(attachment, number))
                body(attachment, buffer, scratch);
        };
        for (size_t i = 0; i < framebuffer.colors.size(); ++i)
            visit(framebuffer.colors[i], tile.colors[i], workspace.colors[i]);
        if (framebuffer.depth) visit(*framebuffer.depth, tile.depth, workspace.depth);
        if (framebuffer.stencil) visit(*framebuffer.stencil, tile.stencil, workspace.stencil);
    };

    forEachAttachment([&](const Attachment& attachment, TileBuffer& buffer, Buffer& scratch) {
        buffer = openAttachment(attachment, tile, number, scratch);
    });
    if (hasTriangles) drawTriangles(job, tile, workspace);
    forEachAttachment([&](const Attachment& attachment, TileBuffer& buffer, Buffer& /*scratch*/) {
        closeAttachment(attachment, tile, buffer);
        if (attachment.holdsClear) attachment.holdsClear[number] = hasTriangles ? 0 : 1;
    });
}

SHADEKILN_END_KERNELS
