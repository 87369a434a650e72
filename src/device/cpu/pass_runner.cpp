#include "device/cpu/pass_runner.h"

#include <algorithm>

namespace shadekiln::cpu {
namespace {

/// A partial render ends with the draw that takes its vertices and binned triangles past this size.
constexpr size_t kPartialRenderBytes = size_t{96} << 20;
constexpr uint32_t kVerticesPerJob = 2048;
constexpr size_t kDrawsPerJob = 256;
constexpr int kTileJobsPerWorker = 48;

/// Vertices are written a whole vector at a time.
size_t paddedVertexCount(const DrawCall& call) {
    return (size_t{call.vertexCount()} + kLanes - 1) / kLanes * kLanes;
}

/// The draw's records, and then their points on the screen.
size_t vertexWordsOf(const DrawCall& call) {
    return paddedVertexCount(call) * (call.recordWords() + sizeof(ScreenPoint) / sizeof(float));
}

/// Cuts the vertices or triangles of many draws into jobs of one size, so that small draws share a
/// job and large ones are shared out. Each piece starts at a whole vector.
class JobList {
public:
    JobList(std::span<const DrawCall> calls, uint32_t (DrawCall::*countOf)() const,
            uint32_t jobSize) {
        uint32_t room = 0;
        for (const DrawCall& call : calls) {
            const uint32_t count = (call.*countOf)();
            for (uint32_t first = 0; first < count;) {
                if (room == 0) {
                    starts_.push_back(pieces_.size());
                    room = jobSize;
                }
                const uint32_t taken =
                    std::min(room, (count - first + kLanes - 1) / kLanes * kLanes);
                pieces_.push_back({&call, {first, std::min(first + taken, count)}});
                first += taken;
                room -= taken;
            }
        }
        starts_.push_back(pieces_.size());
    }

    struct Piece {
        const DrawCall* call;
        Range range;
    };

    size_t size() const { return starts_.size() - 1; }
    std::span<const Piece> operator[](size_t job) const {
        return std::span(pieces_).subspan(starts_[job], starts_[job + 1] - starts_[job]);
    }

private:
    std::vector<Piece> pieces_;
    std::vector<size_t> starts_;
};

}  // namespace

void PassRunner::run(const device::Pass& pass, std::span<DrawCall> calls) {
    uint32_t rowCount = 0;
    for (const DrawCall& call : calls) {
        rowCount = std::max({rowCount, call.pipeline->vertex.schedule().rowCount,
                             call.pipeline->fragment.schedule().rowCount});
    }
    for (Workspace& workspace : workspaces_) workspace.rows.reserve(rowCount * sizeof(Row));
    computeConstants(calls);

    std::span<DrawCall> rest = calls;
    for (PartialRender render{.isLast = false}; !render.isLast; render.isFirst = false) {
        gatherDraws(rest, pass.attachmentInfo().samples);
        render.draws = gathered_;
        render.isLast = rest.empty();
        const Framebuffer framebuffer = makeFramebuffer(pass, render);
        shadeVertices(render.draws);
        binTriangles(render.draws, framebuffer);
        drawTiles(calls.data(), framebuffer);
        amplifier_.release();
    }
}

/// Takes the draws of the next partial render from the front of `calls`. An amplified draw that is
/// only partly done stays there.
void PassRunner::gatherDraws(std::span<DrawCall>& calls, int samples) {
    gathered_.clear();
    for (size_t bytes = 0; !calls.empty() && bytes < kPartialRenderBytes;) {
        const DrawCall& call = calls.front();
        if (call.pipeline->amplifies()) {
            if (amplifier_.isDone()) amplifier_.start(call, samples);
            bytes += amplifier_.produce(gathered_);
        } else {
            gathered_.push_back(call);
            bytes += vertexWordsOf(call) * sizeof(float) + call.triangleCount() * sizeof(Triangle);
        }
        if (amplifier_.isDone()) calls = calls.subspan(1);
    }
}

void PassRunner::computeConstants(std::span<DrawCall> calls) {
    workers_.run((calls.size() + kDrawsPerJob - 1) / kDrawsPerJob, [&](size_t job, int /*worker*/) {
        const std::span<DrawCall> rest = calls.subspan(job * kDrawsPerJob);
        for (const DrawCall& call : rest.first(std::min(rest.size(), kDrawsPerJob))) {
            Invocation invocation{.uniforms = call.uniforms,
                                  .constants = call.vertexConstants,
                                  .textures = call.textures};
            call.pipeline->vertex.runPrologue(invocation);
            invocation.constants = call.fragmentConstants;
            if (call.shades()) call.pipeline->fragment.runPrologue(invocation);
        }
    });
}

void PassRunner::shadeVertices(std::span<DrawCall> calls) {
    size_t words = 0;
    for (const DrawCall& call : calls) words += vertexWordsOf(call);
    records_.reserve(words * sizeof(float));
    auto* next = records_.as<float>();
    for (DrawCall& call : calls) {
        if (!call.pipeline->amplifies()) {
            call.records = next;
            call.screenPoints =
                reinterpret_cast<ScreenPoint*>(next + paddedVertexCount(call) * call.recordWords());
        }
        next += vertexWordsOf(call);
    }

    const JobList jobs(calls, &DrawCall::vertexCount, kVerticesPerJob);
    workers_.run(jobs.size(), [&](size_t job, int worker) {
        for (const auto& [call, vertices] : jobs[job])
            kernels_.shadeVertices(*call, vertices, workspaces_[worker].rows.as<Row>());
    });
}

void PassRunner::binTriangles(std::span<const DrawCall> calls, const Framebuffer& framebuffer) {
    const JobList jobs(calls, &DrawCall::triangleCount, Bin::kMaxInputTriangles);
    const int rowCount = tilesAcross(framebuffer.height);
    bins_.resize(std::max(bins_.size(), jobs.size()));
    workers_.run(jobs.size(), [&](size_t job, int /*worker*/) {
        Bin& bin = bins_[job];
        bin.clear();
        for (const auto& [call, triangles] : jobs[job])
            kernels_.binTriangles(*call, triangles, framebuffer.samples, bin);
        bin.sortIntoRows(rowCount);
    });

    binsByRow_.resize(std::max<size_t>(binsByRow_.size(), rowCount));
    for (std::vector<BinRow>& binRows : binsByRow_) binRows.clear();
    for (const Bin& bin : std::span(bins_).first(jobs.size())) {
        for (int row = 0; row < rowCount; ++row) {
            if (bin.binRows[row].count > 0) binsByRow_[row].push_back(bin.binRows[row]);
        }
    }
}

void PassRunner::drawTiles(const DrawCall* calls, const Framebuffer& framebuffer) {
    // Adjacent tiles share cache lines, so a worker takes several at once if there are plenty.
    const int columns = tilesAcross(framebuffer.width);
    const int tileCount = columns * tilesAcross(framebuffer.height);
    const int jobSize = std::clamp(tileCount / (kTileJobsPerWorker * workers_.count()), 1, 8);
    workers_.run((tileCount + jobSize - 1) / jobSize, [&](size_t job, int worker) {
        const int first = static_cast<int>(job) * jobSize;
        for (int tile = first; tile < std::min(first + jobSize, tileCount); ++tile) {
            const int row = tile / columns;
            kernels_.drawTile({&framebuffer, calls, binsByRow_[row], tile % columns, row},
                              workspaces_[worker]);
        }
    });
}

}  // namespace shadekiln::cpu
