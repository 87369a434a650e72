#include "device/cpu/kernels/taps.h"

#include "device/cpu/kernels/formats.h"
#include "device/cpu/kernels/texel_loads.h"

SHADEKILN_BEGIN_KERNELS
namespace {

/// Integer filtering gives the four texels weights that add up to exactly this.
constexpr int kWeightOne = 1 << 14;

/// For each channel, its left and right value as the 16-bit halves of a lane.
template <TexelFormat Format>
SHADEKILN_INLINE Texel<4> pairChannels(const TexelPair<wordsPerTexel(Format)>& pair) {
    const auto lows = [&](int w) { return (pair[0][w] & 0xFFFF) | shiftLeft(pair[1][w], 16); };
    const auto highs = [&](int w) { return shiftRight(pair[0][w], 16) | (pair[1][w] & ~0xFFFF); };
    if constexpr (Format == TexelFormat::Unorm15) {
        return {lows(0), highs(0), lows(1), highs(1)};
    } else {
        using U16 = uint16_t __attribute__((vector_size(sizeof(I32Part))));
        const auto highBytes = [](I32Part x) { return as<I32Part>(as<U16>(x) >> 8); };
        return {lows(0) & 0x00FF00FF, highBytes(lows(0)), highs(0) & 0x00FF00FF,
                highBytes(highs(0))};
    }
}

/// A texel without weight must not matter, even if it is infinite.
SHADEKILN_INLINE F32Part mix(F32Part a, F32Part b, I32Part fraction) {
    const F32Part t = toFloat(fraction) * (1.0F / kFractionOne);
    return select(fraction == 0, a, fma(b, t, a * (1 - t)));
}

/// One part of a tap, whose texels come through ScatteredTexels or PairedTexels.
template <typename Texels>
struct Footprint {
    Texels upper, lower;
    I32Part fractionX, fractionY;
};

/// Each filter takes a footprint, and gives the function from a channel's number to its value.
template <TexelFormat Format>
struct Filters {
    using Pair = TexelPair<wordsPerTexel(Format)>;

    SHADEKILN_INLINE static F32Part between(const Pair& pair, I32Part fraction, int c) {
        return mix(unpackChannel<Format>(pair[0], c), unpackChannel<Format>(pair[1], c), fraction);
    }

    SHADEKILN_INLINE static auto nearest(const auto& at) {
        return [texel = at.upper.load()](int c)
                   SHADEKILN_INLINE_LAMBDA { return unpackChannel<Format>(texel, c); };
    }

    /// Half the work, for weights that vary along only one axis, as in a separable blur or a
    /// look-up table.
    SHADEKILN_INLINE static auto oneAxis(const auto& at, bool isAcross) {
        const I32Part fraction = at.fractionX | at.fractionY;
        const Pair pair = isAcross ? at.upper.loadPairs() : Pair{at.upper.load(), at.lower.load()};
        return [=](int c) SHADEKILN_INLINE_LAMBDA { return between(pair, fraction, c); };
    }

    SHADEKILN_INLINE static auto floats(const auto& at) {
        const Pair top = at.upper.loadPairs();
        const Pair bottom = at.lower.loadPairs();
        return [=, x = at.fractionX, y = at.fractionY](int c) SHADEKILN_INLINE_LAMBDA {
            return mix(between(top, x, c), between(bottom, x, c), y);
        };
    }

    /// As `floats`, but with the channels of one pixel in each quad, which saves sorting them. It
    /// mixes without looking for weights that are zero, and starts again if that has mattered.
    SHADEKILN_INLINE static auto halves(const auto& at) {
        const auto weights = [](I32Part fraction) {
            return spreadEach(toFloat(fraction) * (1.0F / kFractionOne));
        };
        const auto blend = [](F32Part a, F32Part b, F32Part t) { return fma(b, t, a * (1 - t)); };
        ColorPart pixels;
        SHADEKILN_UNROLL
        for (int i = 0; i < 4; ++i) {
            const auto across = [&](const auto& row) SHADEKILN_INLINE_LAMBDA {
                const auto texel = [&](size_t x) SHADEKILN_INLINE_LAMBDA {
                    return loadHalves([&](int quad) {
                        return row.texels + (row.offsets[4 * quad + i] + x) * wordsPerTexel(Format);
                    });
                };
                return blend(texel(0), texel(1), weights(at.fractionX)[i]);
            };
            pixels[i] = blend(across(at.upper), across(at.lower), weights(at.fractionY)[i]);
        }
        ColorPart color = transposeQuads(pixels);
        const F32Part sum = (pixels[0] + pixels[1]) + (pixels[2] + pixels[3]);
        if (toBits(abs(sum) <= std::numeric_limits<float>::max()) != firstLanes(kPartLanes))
            [[unlikely]]
            color = carefully(at.upper, at.lower, at.fractionX, at.fractionY);
        return [=](int c) { return color[c]; };
    }

    template <typename Texels>
    [[gnu::noinline]] static ColorPart carefully(Texels upper, Texels lower, I32Part x, I32Part y) {
        const auto valueOf = floats(Footprint<Texels>{upper, lower, x, y});
        return {valueOf(0), valueOf(1), valueOf(2), valueOf(3)};
    }

    SHADEKILN_INLINE static auto integers(const auto& at) {
        const Texel<4> top = pairChannels<Format>(at.upper.loadPairs());
        const Texel<4> bottom = pairChannels<Format>(at.lower.loadPairs());

        // A lane holds the left weight below the right one. Multiplying by kMoveRight takes a
        // weight from the left and gives it to the right.
        constexpr int kMoveRight = 0xFFFF;
        constexpr int kScale = kWeightOne / kFractionOne;
        const I32Part lowerRight = dotPairs(at.fractionX, at.fractionY) >> 2;
        const I32Part lower = at.fractionY * kScale + lowerRight * kMoveRight;
        const I32Part upper = at.fractionX * (kScale * kMoveRight) + kWeightOne - lower;

        constexpr float kOne = (Format == TexelFormat::Unorm8 ? 255.0F : kUnorm15One) * kWeightOne;
        return [=](int c) SHADEKILN_INLINE_LAMBDA {
            return toFloat(dotPairs(top[c], upper) + dotPairs(bottom[c], lower)) * (1 / kOne);
        };
    }

    /// A texel either passes or fails, so the share that passes is exact in integers. This is
    /// percentage-closer filtering (Direct3D 11.3, section 7.18.15).
    SHADEKILN_INLINE static auto compare(const auto& at, F32Part reference) {
        const auto passingShare = [&](const Pair& pair) SHADEKILN_INLINE_LAMBDA {
            return ((reference >= as<F32Part>(pair[0][0])) & (kFractionOne - at.fractionX)) +
                   ((reference >= as<F32Part>(pair[1][0])) & at.fractionX);
        };
        const I32Part top = passingShare(at.upper.loadPairs());
        const I32Part bottom = passingShare(at.lower.loadPairs());
        const I32Part share = top * kFractionOne + dotPairs(bottom - top, at.fractionY);
        return toFloat(share) * (1.0F / (kFractionOne * kFractionOne));
    }
};

/// Reads the taps of one format, for a job that is or is not plain.
template <TexelFormat Format, bool IsPlain>
class TapReader {
public:
    /// `unread` may take the channels that nobody reads.
    SHADEKILN_INLINE TapReader(const TapJob& job, Row& unread)
        : job_(job),
          texels_(job.texels->words),
          pitch_(job.texels->pitches[job.level]),
          zeros_(job.rows[kZeroRow]) {
        SHADEKILN_UNROLL
        for (size_t c = 0; c < results_.size(); ++c) {
            if (job.resultRows[c] != kZeroRow)
                results_[c] = &job.rows[job.resultRows[c]];
            else if (kComputesAll)
                results_[c] = &unread;
        }
    }

    SHADEKILN_INLINE void read(std::span<const Tap> taps) const {
        if (Format == TexelFormat::Depth && IsPlain && job_.reference) return compare(taps);
        if constexpr (IsPlain && kWords < 4) {
            if (job_.texels->levels == 1 && liesInPairs(taps.front().upper))
                return readPicture(taps);
        }
        if (job_.isBilinear)
            forEachTap(taps, [&](const Tap& tap)
                                 SHADEKILN_INLINE_LAMBDA { filter<ScatteredTexels<kWords>>(tap); });
        else
            forEachTap(taps, [&](const Tap& tap) SHADEKILN_INLINE_LAMBDA {
                readNearest<ScatteredTexels<kWords>>(tap);
            });
    }

private:
    using Filter = Filters<Format>;

    static constexpr int kWords = wordsPerTexel(Format);
    static constexpr bool kIsInteger =
        Format == TexelFormat::Unorm8 || Format == TexelFormat::Unorm15;
    /// Without any branch, because V8 would repeat in each the work that the channels share.
    static constexpr bool kComputesAll =
        (kIsInteger || Format == TexelFormat::Half) && kPartLanes == 4;

    template <typename Texels>
    SHADEKILN_INLINE Footprint<Texels> footprintOf(const Tap& tap, size_t lane) const {
        return {{texels_, &tap.upper[lane]},
                IsPlain ? Texels{texels_ + pitch_ * kWords, &tap.upper[lane]}
                        : Texels{texels_, &tap.lower[lane]},
                partOf(tap.fractionX, lane),
                partOf(tap.fractionY, lane)};
    }

    /// How many texels further a tap would lie if its pixels were half a tile to the right.
    SHADEKILN_INLINE ptrdiff_t leadOf(const Tap& tap, ptrdiff_t pitch) const {
        constexpr int kPixels = 32;
        const auto texels = [](const I32& fractions) {
            return (laneOf(fractions, 1) - laneOf(fractions, 0)) * kPixels >> kFractionBits;
        };
        return ptrdiff_t{as<int32_t>(tap.upper[1] - tap.upper[0])} * kPixels +
               texels(tap.fractionX) + texels(tap.fractionY) * pitch;
    }

    /// Memory is too slow to be asked for a batch's own texels. So each tap prefetches those that
    /// later batches are likely to need, along its block's diagonal.
    template <typename Body>
    SHADEKILN_INLINE void forEachTap(std::span<const Tap> taps, Body body) const {
        ptrdiff_t lead = IsPlain ? leadOf(taps.front(), pitch_) : 0;
        for (const Tap& tap : taps) {
            const ptrdiff_t pitch = IsPlain ? pitch_ : tap.lower[0] - tap.upper[0];
            if constexpr (!IsPlain) lead = leadOf(tap, pitch);
            const auto ahead = [&](int lane) {
                return texels_ + (lead + tap.upper[lane]) * kWords;
            };
            SHADEKILN_UNROLL
            for (const int lane : {0, 3, 12, 15}) {
                prefetch(ahead(lane));
                if (!IsPlain || lane == 15) prefetch(ahead(lane) + pitch * kWords);
            }
            body(tap);
        }
    }

    /// For one picture that is drawn onto another. Its taps often fall on the centres of texels.
    SHADEKILN_INLINE void readPicture(std::span<const Tap> taps) const {
        forEachTap(taps, [&](const Tap& tap) SHADEKILN_INLINE_LAMBDA {
            if (!liesInPairs(tap.upper)) [[unlikely]]
                filter<ScatteredTexels<kWords>>(tap);
            else if (isZero(tap.fractionX | tap.fractionY))
                readNearest<PairedTexels<kWords>>(tap);
            else
                filter<PairedTexels<kWords>>(tap);
        });
    }

    template <typename Texels>
    SHADEKILN_INLINE void readNearest(const Tap& tap) const {
        add<Texels>(tap,
                    [](const auto& at) SHADEKILN_INLINE_LAMBDA { return Filter::nearest(at); });
    }

    template <typename Texels>
    SHADEKILN_INLINE void filter(const Tap& tap) const {
        if constexpr (kIsInteger) {
            add<Texels>(
                tap, [](const auto& at) SHADEKILN_INLINE_LAMBDA { return Filter::integers(at); });
        } else if (IsPlain && isZero(tap.fractionY)) {
            add<Texels>(tap, [](const auto& at)
                                 SHADEKILN_INLINE_LAMBDA { return Filter::oneAxis(at, true); });
        } else if (IsPlain && isZero(tap.fractionX)) {
            add<Texels>(tap, [](const auto& at)
                                 SHADEKILN_INLINE_LAMBDA { return Filter::oneAxis(at, false); });
        } else if constexpr (Format == TexelFormat::Half) {
            add<Texels>(tap,
                        [](const auto& at) SHADEKILN_INLINE_LAMBDA { return Filter::halves(at); });
        } else {
            add<Texels>(tap,
                        [](const auto& at) SHADEKILN_INLINE_LAMBDA { return Filter::floats(at); });
        }
    }

    /// Adds what a filter gives, times the tap's weight, to each channel that is read.
    template <typename Texels, typename Apply>
    SHADEKILN_INLINE void add(const Tap& tap, Apply apply) const {
        const size_t start = size_t{tap.vector} * kLanes;
        const bool isFirst = IsPlain || tap.isFirst;
        forEachPart([&](size_t lane) SHADEKILN_INLINE_LAMBDA {
            const auto valueOf = apply(footprintOf<Texels>(tap, lane));
            const F32Part weight = IsPlain ? F32Part{} : partOf(tap.weight, lane);
            SHADEKILN_UNROLL
            for (int c = 0; c < 4; ++c) {
                Row* result = results_[c];
                if (!kComputesAll && !result) continue;
                if constexpr (IsPlain) {
                    // Adding zero makes a negative zero positive, as a sum of taps does.
                    storePart(*result, start + lane, kIsInteger ? valueOf(c) : valueOf(c) + 0);
                } else {
                    const F32Part before = loadPart(isFirst ? zeros_ : *result, start + lane);
                    const F32Part after = fma(valueOf(c), weight, before);
                    storePart(*result, start + lane,
                              kIsInteger ? after : select(weight > 0, after, before));
                }
            }
        });
    }

    SHADEKILN_INLINE void compare(std::span<const Tap> taps) const {
        const Row& reference = *job_.reference;
        forEachTap(taps, [&](const Tap& tap) SHADEKILN_INLINE_LAMBDA {
            const size_t start = size_t{tap.vector} * kLanes;
            forEachPart([&](size_t lane) SHADEKILN_INLINE_LAMBDA {
                storePart(*results_[0], start + lane,
                          Filter::compare(footprintOf<ScatteredTexels<kWords>>(tap, lane),
                                          loadPart(reference, start + lane)));
            });
        });
    }

    const TapJob& job_;
    const uint32_t* texels_;
    ptrdiff_t pitch_;  ///< Of a plain job's level.
    const Row& zeros_;
    std::array<Row*, 4> results_{};  ///< Null for a channel that is left out.
};

template <TexelFormat Format, bool IsPlain>
[[gnu::noinline]] void readTapsOf(const TapJob& job, std::span<const Tap> taps) {
    Row unread;
    TapReader<Format, IsPlain>(job, unread).read(taps);
}

/// Calls `function` with the FormatTag of a texture that is sampled.
template <typename Function>
SHADEKILN_INLINE void withSampledFormat(TexelFormat format, Function function) {
    using enum TexelFormat;
    switch (format) {
        case Unorm8: function(FormatTag<Unorm8>()); break;
        case Srgb8:
        case Unorm15: function(FormatTag<Unorm15>()); break;
        case Half: function(FormatTag<Half>()); break;
        case Float: function(FormatTag<Float>()); break;
        case Grey: function(FormatTag<Grey>()); break;
        case Depth: function(FormatTag<Depth>()); break;
    }
}

}  // namespace

void readTaps(const TapJob& job, std::span<const Tap> taps) {
    withSampledFormat(job.texels->format, [&](auto format) {
        (job.isPlain ? readTapsOf<format, true> : readTapsOf<format, false>)(job, taps);
    });
}

void readSolid(const TapJob& job, uint32_t vectors) {
    withSampledFormat(job.texels->format, [&](auto format) {
        Packed<format> texel;
        const uint32_t* first = job.texels->words + job.texels->starts[0] * texel.size();
        for (size_t word = 0; word < texel.size(); ++word)
            texel[word] = splat(static_cast<int32_t>(first[word]));
        SHADEKILN_UNROLL
        for (int c = 0; c < 4; ++c) {
            if (job.resultRows[c] == kZeroRow) continue;
            const F32 value = unpackChannel<format>(texel, c) + 0;
            for (const int vector : SetBits(vectors))
                storeRow(job.rows[job.resultRows[c]], vector, value);
        }
    });
}

SHADEKILN_END_KERNELS
