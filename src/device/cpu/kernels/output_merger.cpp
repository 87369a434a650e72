#include "device/cpu/kernels/blending.h"
#include "device/cpu/kernels/depth_stencil.h"
#include "device/cpu/kernels/pixel_batch.h"

SHADEKILN_BEGIN_KERNELS
namespace {

/// The bits of one word of a texel that a write mask lets through.
int32_t writableBits(TexelFormat format, uint32_t writeMask, int word) {
    const int channels = 4 / wordsPerTexel(format);
    const int width = 32 / channels;
    uint32_t bits = 0;
    for (int c = 0; c < channels; ++c) {
        if ((writeMask >> (word * channels + c) & 1) != 0)
            bits |= UINT32_MAX >> (32 - width) << (c * width);
    }
    return static_cast<int32_t>(bits);
}

void splitBlock(const TileBuffer& buffer, uint32_t block) {
    buffer.isSplit()[block] = 1;
    for (int word = 0; word < wordsPerTexel(buffer.format); ++word) {
        const I32 value = load<I32>(buffer.array(0, word) + size_t{block} * kLanes);
        for (int s = 1; s < kMaxSamples; ++s)
            store(buffer.array(s, word) + size_t{block} * kLanes, value);
    }
}

/// Whether the samples must be written one by one. If so, it first splits the blocks that store
/// only one.
template <typename Pixels>
SHADEKILN_INLINE bool prepareSamples(const TileBuffer& buffer, const Pixels& pixels,
                                     uint64_t coverage) {
    const uint8_t* isSplit = buffer.isSplit();
    uint64_t differs = coverage ^ std::rotr(coverage, kLanes);
    for (int quad = 0; quad < kQuadsPerVector; ++quad) differs |= isSplit[pixels.blockOf(quad)];
    if (differs == 0) return false;
    for (int quad = 0; quad < kQuadsPerVector; ++quad) {
        if (isSplit[pixels.blockOf(quad)] == 0) splitBlock(buffer, pixels.blockOf(quad));
    }
    return true;
}

/// Calls `body` with shares of a coverage: all at once, unless quads overlap and so have to see
/// each other's results.
template <typename Pixels, typename Body>
SHADEKILN_INLINE void inOrder(const Pixels& pixels, uint64_t coverage, Body body) {
    const bool overlaps = pixels.overlaps();
    uint64_t share = overlaps ? 0xF * kEachSample : UINT64_MAX;
    for (int left = overlaps ? kQuadsPerVector : 1; left > 0; --left, share <<= 4)
        body(coverage & share);
}

/// Brings the colours of a batch into one target.
template <TexelFormat Format, int Samples, BlendKind Kind>
class TargetWriter {
public:
    SHADEKILN_INLINE TargetWriter(const PixelBatch& batch, int target)
        : state_(batch.draw.state->blend[target]),
          buffer_{batch.tile.colors[target].memory, Format},
          masksChannels_(state_.writeMask != device::TargetBlend{}.writeMask) {
        SHADEKILN_UNROLL
        for (size_t c = 0; c < channels_.size(); ++c)
            channels_[c] = &batch.rows[(*batch.draw.pipeline->colorRows[target])[c]];
        for (int word = 0; masksChannels_ && word < kWords; ++word)
            writable_[word] = writableBits(Format, state_.writeMask, word);
    }

    template <typename Pixels>
    SHADEKILN_INLINE void write(const Pixels& pixels, size_t vector, uint64_t coverage) const {
        const int samples = Samples > 1 && prepareSamples(buffer_, pixels, coverage) ? Samples : 1;
        const auto writeParts = [&](uint64_t share) SHADEKILN_INLINE_LAMBDA {
            forEachPart([&](size_t lane) SHADEKILN_INLINE_LAMBDA {
                const auto channel = [&](int c) {
                    return loadPart(*channels_[c], vector * kLanes + lane);
                };
                const ColorPart color{channel(0), channel(1), channel(2), channel(3)};
                for (int s = 0; s < samples; ++s)
                    writeSample(pixels.part(lane), s, color, lanesOf<I32Part>(share, s, lane));
            });
        };
        if constexpr (Kind == BlendKind::Replace)
            writeParts(coverage);
        else
            inOrder(pixels, coverage, writeParts);
    }

private:
    static constexpr int kWords = wordsPerTexel(Format);

    template <typename Pixels>
    SHADEKILN_INLINE void writeSample(const Pixels& pixels, int sample, const ColorPart& color,
                                      I32Part lanes) const {
        Packed<Format, I32Part> stored;
        SHADEKILN_UNROLL
        for (int word = 0; word < kWords; ++word)
            stored[word] = pixels.read(buffer_.array(sample, word));
        Packed<Format, I32Part> value = blend<Format, Kind>(state_, color, stored);
        SHADEKILN_UNROLL
        for (int word = 0; word < kWords; ++word) {
            if (masksChannels_) [[unlikely]]
                value[word] ^= (value[word] ^ stored[word]) & ~writable_[word];
            pixels.write(buffer_.array(sample, word), value[word], lanes);
        }
    }

    const device::TargetBlend& state_;
    TileBuffer buffer_;
    bool masksChannels_;
    std::array<const Row*, 4> channels_;
    std::array<int32_t, kWords> writable_{};
};

template <TexelFormat Format, int Samples, BlendKind Kind>
void writeTarget(const PixelBatch& batch, int target) {
    const TargetWriter<Format, Samples, Kind> writer(batch, target);
    forEachVector(batch, [&](const auto& pixels, size_t vector) SHADEKILN_INLINE_LAMBDA {
        writer.write(pixels, vector, batch.coverage[vector]);
    });
}

template <TexelFormat Format, int Samples>
constexpr std::array kTargetWriters{writeTarget<Format, Samples, BlendKind::Replace>,
                                    writeTarget<Format, Samples, BlendKind::Additive>,
                                    writeTarget<Format, Samples, BlendKind::Alpha>,
                                    writeTarget<Format, Samples, BlendKind::Any>};

/// Merges one batch. First it settles which samples survive, and then it writes target by target.
template <int Samples>
class OutputMerger {
public:
    explicit OutputMerger(PixelBatch& batch)
        : batch_(batch),
          pipeline_(*batch.draw.pipeline),
          state_(*batch.draw.state),
          coverage_(batch.coverage) {}

    void run(const LaneSet& discarded) {
        if (pipeline_.discards) {
            for (size_t vector = 0; vector < batch_.vectorCount; ++vector)
                coverage_[vector] &= ~(discarded[vector] * kEachSample);
        }
        if (pipeline_.coverageRow)
            applyCoverage();
        else if (state_.alphaToCoverage && pipeline_.colorRows[0])
            applyAlphaToCoverage();
        if (batch_.draw.late.usesStencil)
            runLateTests<TestKind::Any>();
        else if (batch_.draw.late.any())
            runLateTests<TestKind::Depth>();
        for (const int target : SetBits(batch_.draw.colorTargets)) {
            withColorFormat(batch_.tile.colors[target].format, [&](auto format) {
                const auto kind = static_cast<size_t>(batch_.draw.blendKinds[target]);
                kTargetWriters<format, Samples>[kind](batch_, target);
            });
        }
    }

private:
    [[gnu::noinline]] void applyCoverage() {
        for (size_t vector = 0; vector < batch_.vectorCount; ++vector) {
            const I32 mask = as<I32>(loadRow(batch_.rows[*pipeline_.coverageRow], vector));
            uint64_t kept = 0;
            for (int s = 0; s < Samples; ++s) kept |= coverageOf((mask & 1 << s) != 0, s);
            coverage_[vector] &= kept;
        }
    }

    void applyAlphaToCoverage() {
        for (size_t vector = 0; vector < batch_.vectorCount; ++vector) {
            const F32 alpha = loadRow(batch_.rows[(*pipeline_.colorRows[0])[3]], vector);
            uint64_t kept = 0;
            for (int s = 0; s < Samples; ++s)
                kept |= coverageOf(alpha > (static_cast<float>(s) + 0.5F) / Samples, s);
            coverage_[vector] &= kept;
        }
    }

    /// Exactly as the rasteriser computes it, unless the shader writes it.
    template <typename Pixels>
    SHADEKILN_INLINE std::array<F32, Samples> findDepth(const Pixels& pixels, size_t vector) const {
        std::array<F32, Samples> depth;
        if (pipeline_.depthRow) {
            for (F32& sample : depth) sample = loadRow(batch_.rows[*pipeline_.depthRow], vector);
            return depth;
        }
        const LanePlanes<F32> plane = pixels.template plane<kDepthPlane>();
        const F32 centre = plane.at(pixels.x(), pixels.y());
        SHADEKILN_UNROLL
        for (int s = 0; s < Samples; ++s)
            depth[s] = Samples == 1 ? centre : centre + plane.offsetTo(s);
        return depth;
    }

    template <TestKind Kind>
    [[gnu::noinline]] void runLateTests() {
        const DepthStencilTest test(batch_.tile, batch_.draw.late, state_.stencil);
        forEachVector(batch_, [&](const auto& pixels, size_t vector) SHADEKILN_INLINE_LAMBDA {
            const std::array<F32, Samples> depth = findDepth(pixels, vector);
            const I32 isFront = Kind == TestKind::Any ? frontFacingLanes(pixels) : I32{};
            uint64_t passed = 0;
            inOrder(pixels, coverage_[vector], [&](uint64_t share) SHADEKILN_INLINE_LAMBDA {
                for (int s = 0; s < Samples; ++s) {
                    passed |= coverageOf(
                        test.run<Kind>(pixels, s, lanesOf(share, s), depth[s], isFront), s);
                }
            });
            coverage_[vector] = passed;
        });
    }

    const PixelBatch& batch_;
    const Pipeline& pipeline_;
    const device::DrawState& state_;
    std::array<uint64_t, kBatchVectors>& coverage_;
};

}  // namespace

void mergeOutputs(PixelBatch& batch, const LaneSet& discarded) {
    if (batch.tile.samples == 1)
        OutputMerger<1>(batch).run(discarded);
    else
        OutputMerger<kMaxSamples>(batch).run(discarded);
}

SHADEKILN_END_KERNELS
