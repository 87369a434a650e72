#include "device/cpu/kernels/taps.h"

#include "device/cpu/kernels/filters.h"

SHADEKILN_BEGIN_KERNELS
namespace {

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
            forEachTap(taps,
                       [&](const Tap& tap) SHADEKILN_INLINE_LAMBDA { filter<Scattered>(tap); });
        else
            forEachTap(taps, [&](const Tap& tap) SHADEKILN_INLINE_LAMBDA {
                add<Scattered, FilterKind::Nearest>(tap);
            });
    }

private:
    static constexpr int kWords = wordsPerTexel(Format);
    using Scattered = ScatteredTexels<kWords>;
    using Paired = PairedTexels<kWords>;
    static constexpr bool kIsInteger = hasIntegers(Format);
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
                filter<Scattered>(tap);
            else if (isZero(tap.fractionX | tap.fractionY))
                add<Paired, FilterKind::Nearest>(tap);
            else
                filter<Paired>(tap);
        });
    }

    template <typename Texels>
    SHADEKILN_INLINE void filter(const Tap& tap) const {
        if constexpr (IsPlain && !kIsInteger) {
            if (isZero(tap.fractionY)) return add<Texels, FilterKind::Across>(tap);
            if (isZero(tap.fractionX)) return add<Texels, FilterKind::Down>(tap);
        }
        add<Texels, FilterKind::Bilinear>(tap);
    }

    /// Adds what a filter gives, times the tap's weight, to each channel that is read.
    template <typename Texels, FilterKind Kind>
    SHADEKILN_INLINE void add(const Tap& tap) const {
        const size_t start = size_t{tap.vector} * kLanes;
        const bool isFirst = IsPlain || tap.isFirst;
        forEachPart([&](size_t lane) SHADEKILN_INLINE_LAMBDA {
            const auto valueOf = applyFilter<Format, Kind>(footprintOf<Texels>(tap, lane));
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
                          filterComparisons<Format>(footprintOf<Scattered>(tap, lane),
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
