#include "device/cpu/kernels/tap_making.h"

#include "compiler/ir/op_info.h"

SHADEKILN_BEGIN_KERNELS
namespace {

using image::Wrap;

/// The commonest samplers are compiled as constants. All but Point2D, which clamps, are bilinear.
enum class Addressing : uint8_t { Repeat2D, Clamp2D, Point2D, Cube, Any };

/// A level that all lanes share.
struct SharedLevel {
    int level;

    template <typename T>
    SHADEKILN_INLINE auto of(const ByLevel<T>& table) const {
        return splat(table[level]);
    }
};

/// A level for each lane.
struct LaneLevels {
    I32 levels;

    template <typename T>
    SHADEKILN_INLINE auto of(const ByLevel<T>& table) const {
        return as<decltype(splat(T{}))>(lookUp(load<I32>(table.data()), levels));
    }
};

/// A place on one axis of a level, whose first texel inside the border is number 1.
struct AxisPoint {
    I32 texel, fraction;
};

SHADEKILN_INLINE I32 lengthOf(F32 span) {
    return convert<I32>(span) >> kFractionBits;
}

/// Fills in where a tap lies.
template <bool HasLayers, typename Level>
SHADEKILN_INLINE I32 placeTap(Tap& tap, const TexelView& texels, const Level& level, I32 layer,
                              const AxisPoint& x, const AxisPoint& y) {
    I32 offset = y.texel * level.of(texels.pitches) + (x.texel + level.of(texels.starts));
    if constexpr (HasLayers) offset += layer * level.of(texels.layerSizes);
    store(tap.upper.data(), offset);
    tap.fractionX = x.fraction;
    tap.fractionY = y.fraction;
    return offset;
}

/// Makes the taps of one fetch.
template <Addressing Way>
class TapMaker {
public:
    SHADEKILN_INLINE TapMaker(const TapJob& job, const image::Sampler& sampler,
                              const Probes& probes, std::span<Tap> taps)
        : job_(job),
          texels_(*job.texels),
          wrap_(sampler.wrap),
          position_{&probes.position(0), &probes.position(1), &probes.position(2)},
          layers_(probes.layers()),
          levels_(probes.levels()),
          taps_(taps),
          next_(taps.data()) {}

    /// For a job that `isPlain`.
    SHADEKILN_INLINE void addPlainTaps(uint32_t vectors) {
        const SharedLevel level{job_.level};
        for (const int vector : SetBits(vectors)) {
            const Position position = fold(positionOf(vector));
            Tap& tap = *next_++;
            tap.vector = vector;
            placeTap<kHasLayers>(tap, texels_, level, loadRow<I32>(layers_, vector),
                                 locate(position, 0, level), locate(position, 1, level));
        }
        flush();
    }

    SHADEKILN_INLINE void addTaps(uint32_t vectors) {
        for (const int vector : SetBits(vectors)) {
            startVector(vector);
            addProbe(positionOf(vector), splat(1.0F));
        }
        flush();
    }

    SHADEKILN_INLINE void addTaps(uint32_t vectors, const ProbeLines& lines) {
        for (const int vector : SetBits(vectors)) {
            startVector(vector);
            Position position = positionOf(vector);
            F32 count = loadRow(lines.count, vector);
            for (int axis = 0; axis < 2; ++axis)
                position[axis] -= loadRow(lines.step[axis], vector) * (count - 1) * 0.5F;
            for (F32 weight = 1 / count;;) {
                addProbe(position, weight);
                count -= 1;
                const I32 goesOn = keepWide(count > 0);
                if (isZero(goesOn)) break;
                weight = as<F32>(as<I32>(weight) & goesOn);
                for (int axis = 0; axis < 2; ++axis)
                    position[axis] += as<F32>(loadRow<I32>(lines.step[axis], vector) & goesOn);
            }
        }
        flush();
    }

private:
    using Position = std::array<F32, 3>;

    static constexpr bool kHasLayers = Way == Addressing::Cube || Way == Addressing::Any;
    /// Two levels of two slices each.
    static constexpr ptrdiff_t kMostTapsOfProbe = Way == Addressing::Any ? 4 : 2;

    bool isCube() const {
        return Way == Addressing::Any ? texels_.kind == ir::TextureKind::Cube
                                      : Way == Addressing::Cube;
    }
    bool isVolume() const {
        return Way == Addressing::Any && texels_.kind == ir::TextureKind::Volume;
    }
    bool isBilinear() const {
        return Way == Addressing::Any ? job_.isBilinear : Way != Addressing::Point2D;
    }
    Wrap wrapOf(int axis) const {
        if (isCube() || Way == Addressing::Clamp2D || Way == Addressing::Point2D)
            return Wrap::Clamp;
        return Way == Addressing::Repeat2D ? Wrap::Repeat : wrap_[axis];
    }

    SHADEKILN_INLINE Position positionOf(int vector) const {
        return {loadRow(*position_[0], vector), loadRow(*position_[1], vector),
                loadRow(*position_[2], vector)};
    }

    /// The wrap modes of Direct3D 11.3, section 7.18.9, but for clamping. Repeat makes NaN zero.
    SHADEKILN_INLINE F32 fold(F32 u, int axis) const {
        if (wrapOf(axis) == Wrap::Repeat) return max(u - floor(u), F32{});
        if (wrapOf(axis) == Wrap::Mirror)
            u = fma(floor(fma(u, splat(0.5F), splat(0.5F))), splat(-2.0F), u);
        return wrapOf(axis) == Wrap::Clamp ? u : abs(u);
    }

    SHADEKILN_INLINE Position fold(const Position& position) const {
        return {fold(position[0], 0), fold(position[1], 1),
                isVolume() ? fold(position[2], 2) : F32{}};
    }

    /// The nearest texel, or the first of the two around the position.
    template <typename Level>
    SHADEKILN_INLINE AxisPoint locate(const Position& folded, int axis, const Level& level) const {
        const F32 span = level.of(texels_.spans[axis]);
        if (!isBilinear())
            return {lengthOf(min(max(folded[axis] * span, F32{}), span - 1)) + 1, I32{}};
        F32 place = fma(folded[axis], span, splat(0.5F * kFractionOne));
        const bool usesBorder = isCube() || wrapOf(axis) == Wrap::Repeat;
        if (!usesBorder) place = min(max(place, splat(float{kFractionOne})), span);
        const I32 fixed = roundToInt(place);
        return {fixed >> kFractionBits, fixed & (kFractionOne - 1)};
    }

    SHADEKILN_INLINE void startVector(int vector) {
        vector_ = vector;
        isFirst_ = true;
    }

    SHADEKILN_INLINE void addProbe(const Position& position, F32 weight) {
        if (taps_.data() + taps_.size() - next_ < kMostTapsOfProbe) [[unlikely]]
            flush();
        const Position folded = fold(position);
        const auto fixed = loadRow<I32>(levels_, vector_);
        const I32 fraction = fixed & (kFractionOne - 1);
        const F32 share = toFloat(fraction) * (weight * (1.0F / kFractionOne));
        const bool blends = !isZero(fraction);

        const auto first = as<int32_t>(levels_.lanes[vector_ * kLanes]);
        if (Way != Addressing::Any && isZero((fixed ^ first) & -kFractionOne)) {
            const int level = first >> kFractionBits;
            addLevel(folded, SharedLevel{level}, weight - share);
            if (blends) addLevel(folded, SharedLevel{level + 1}, share);
        } else {
            addLevel(folded, LaneLevels{fixed >> kFractionBits}, weight - share);
            if (blends)
                addLevel(folded, LaneLevels{(fixed + (kFractionOne - 1)) >> kFractionBits}, share);
        }
    }

    template <typename Level>
    SHADEKILN_INLINE void addLevel(const Position& folded, const Level& level, F32 weight) {
        const AxisPoint x = locate(folded, 0, level);
        const AxisPoint y = locate(folded, 1, level);
        if (!isVolume()) return addTap(level, loadRow<I32>(layers_, vector_), x, y, weight);

        // Slices have no border, so they wrap around here.
        const I32 depth = lengthOf(level.of(texels_.spans[2]));
        const AxisPoint z = locate(folded, 2, level);
        const F32 share = toFloat(z.fraction) * (weight * (1.0F / kFractionOne));
        addTap(level, select(z.texel == 0, depth, z.texel) - 1, x, y, weight - share);
        if (isBilinear()) addTap(level, z.texel & (z.texel != depth), x, y, share);
    }

    template <typename Level>
    SHADEKILN_INLINE void addTap(const Level& level, I32 layer, const AxisPoint& x,
                                 const AxisPoint& y, F32 weight) {
        Tap& tap = *next_++;
        const I32 offset = placeTap<kHasLayers>(tap, texels_, level, layer, x, y);
        store(tap.lower.data(), offset + level.of(texels_.pitches));
        tap.weight = weight;
        tap.vector = vector_;
        tap.isFirst = isFirst_;
        isFirst_ = false;
    }

    SHADEKILN_INLINE void flush() {
        readTaps(job_, {taps_.data(), next_});
        next_ = taps_.data();
    }

    const TapJob& job_;
    const TexelView& texels_;
    std::array<Wrap, 3> wrap_;
    std::array<const Row*, 3> position_;
    const Row& layers_;
    const Row& levels_;
    std::span<Tap> taps_;
    Tap* next_;
    size_t vector_ = 0;
    bool isFirst_ = true;
};

template <Addressing Way>
[[gnu::noinline]] void sampleWith(const TapJob& job, const image::Sampler& sampler,
                                  const Probes& probes, uint32_t vectors) {
    std::array<Tap, 3 * kBatchVectors> taps;
    TapMaker<Way> maker(job, sampler, probes, taps);
    if (Way == Addressing::Point2D || job.isPlain)
        maker.addPlainTaps(vectors);
    else if (Way != Addressing::Cube && probes.lines())
        maker.addTaps(vectors, *probes.lines());
    else
        maker.addTaps(vectors);
}

}  // namespace

void sampleProbes(TapJob& job, const image::Sampler& sampler, const Probes& probes,
                  uint32_t vectors) {
    using enum ir::TextureKind;
    const ir::TextureKind kind = job.texels->kind;
    job.isPlain = probes.onlyLevel() && kind != Volume;
    job.level = probes.onlyLevel().value_or(0);

    const auto isFlat = [&](Wrap wrap) {
        return kind == Tex2D && sampler.wrap[0] == wrap && sampler.wrap[1] == wrap;
    };
    if (job.isBilinear && isFlat(Wrap::Repeat))
        sampleWith<Addressing::Repeat2D>(job, sampler, probes, vectors);
    else if (job.isBilinear && isFlat(Wrap::Clamp))
        sampleWith<Addressing::Clamp2D>(job, sampler, probes, vectors);
    else if (job.isPlain && isFlat(Wrap::Clamp))
        sampleWith<Addressing::Point2D>(job, sampler, probes, vectors);
    else if (job.isBilinear && kind == Cube)
        sampleWith<Addressing::Cube>(job, sampler, probes, vectors);
    else
        sampleWith<Addressing::Any>(job, sampler, probes, vectors);
}

void fetchTexels(const TapJob& job, const Fetch& fetch, uint32_t vectors) {
    const TexelView& texels = *job.texels;
    const auto coordinates = static_cast<int>(ir::coordinateCount(texels.kind));
    const auto isBelow = [](I32 x, I32 limit) { return keepWide(as<U32>(x) < as<U32>(limit)); };
    std::array<Tap, kBatchVectors> taps;
    size_t count = 0;
    for (const int vector : SetBits(vectors)) {
        const auto operand = [&](int i) {
            return loadRow<I32>(job.rows[fetch.operandRows[i]], vector);
        };
        I32 isInside = isBelow(operand(coordinates), splat(texels.levels));
        const LaneLevels level{operand(coordinates) & isInside};
        std::array<I32, 3> texel{};
        for (int axis = 0; axis < coordinates; ++axis) {
            texel[axis] = operand(axis);
            isInside &= isBelow(texel[axis], lengthOf(level.of(texels.spans[axis])));
        }
        Tap& tap = taps[count++];
        const auto point = [&](int axis) { return AxisPoint{(texel[axis] & isInside) + 1, I32{}}; };
        store(tap.lower.data(),
              placeTap<true>(tap, texels, level, texel[2] & isInside, point(0), point(1)));
        tap.weight = select(isInside, splat(1.0F), F32{});
        tap.vector = vector;
        tap.isFirst = true;
    }
    readTaps(job, std::span(taps).first(count));
}

SHADEKILN_END_KERNELS
